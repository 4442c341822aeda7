// <kvisl-tree>: attributes, events and focus, over the view that the wasm draws.

import type { Lemma, Part, Splitter } from "../types.js";
import { captionsIn, fillTemplate } from "./captions.js";
import { interpretKey, labelsOf } from "./keyboard.js";
import { languageAt, type Loaders, primarySubtag, splitterFor } from "./languages.js";
import { STYLES } from "./styles.js";
import { loadView, type View } from "./view.js";

/** A site's answer to whether it has an entry for a headword. */
export type HasEntry = (lemma: string, part: Part) => unknown;

export interface KvislTreeElement extends HTMLElement {
  /** The `word` attribute. Setting it drops a tree that was given. */
  word: string;
  /** The tree that is drawn. Set it to draw one of your own, such as another reading. */
  tree: Part | undefined;
  /** Where the grammar comes from, if not from the word alone. Setting `word` or `tree` drops it. */
  lemmas: Lemma[] | undefined;
  /** Headwords that this rejects get no link. */
  hasEntry: HasEntry | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "kvisl-tree": KvislTreeElement;
  }
  interface GlobalEventHandlersEventMap {
    "kvisl-choose": CustomEvent<{ part: Part }>;
    "kvisl-draw": CustomEvent<{ tree: Part }>;
    "kvisl-error": CustomEvent<{ error: unknown }>;
  }
}

const NAME = "kvisl-tree";
/** Two classic scripts on one page are two copies of this module, which share their languages under this key. */
const LOADERS = Symbol.for("kvisl.loaders");
/** A mouse that moves further than this many pixels with its button down is selecting text. */
const DRAG = 4;

function flatten(part: Part): Part[] {
  return [part, ...(part.parts?.flatMap(flatten) ?? [])];
}

// The class is made on demand, since a server that renders the page has no HTMLElement.
function createClass(loaders: Loaders): CustomElementConstructor {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);

  return class extends HTMLElement implements KvislTreeElement {
    static readonly [LOADERS] = loaders;
    static readonly observedAttributes = ["word", "lang", "locale", "href", "missing"];

    readonly #view = document.createElement("div");
    // Arranging changes sizes too, which an observer's own callback must not do.
    readonly #resizes = new ResizeObserver(() =>
      requestAnimationFrame(() => {
        this.#arrange();
      }),
    );
    #wasm: View | undefined;
    #given: Part | undefined;
    #lemmas: Lemma[] | undefined;
    #drawn: Part | undefined;
    #hasEntry: HasEntry | undefined;
    #pressed: MouseEvent | undefined;
    #updates = 0;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(this.#view);
      this.#view.className = "tree";
      this.#view.part.add("tree");
      this.#view.addEventListener("mousedown", (event) => {
        this.#pressed = event;
      });
      this.#view.addEventListener("click", (event) => {
        this.#onClick(event);
      });
      this.#view.addEventListener("keydown", (event) => {
        this.#onKey(event);
      });
      this.#view.addEventListener("focusin", (event) => {
        this.#onFocus(event);
      });
    }

    get word(): string {
      return this.getAttribute("word") ?? "";
    }

    set word(word: string) {
      this.setAttribute("word", word);
    }

    get tree(): Part | undefined {
      return this.#given ?? this.#drawn;
    }

    set tree(tree: Part | undefined) {
      // Checked here, so that the wasm only ever reads what it expects.
      if (
        tree &&
        !flatten(tree).every(({ text, lemma, kind }) => [text, lemma, kind].every((field) => typeof field === "string"))
      ) {
        throw new TypeError("tree must be a Part, as split() returns it");
      }
      this.#given = tree;
      this.lemmas = undefined;
    }

    get lemmas(): Lemma[] | undefined {
      return this.#lemmas;
    }

    set lemmas(lemmas: Lemma[] | undefined) {
      this.#lemmas = lemmas;
      void this.#update();
    }

    get hasEntry(): HasEntry | undefined {
      return this.#hasEntry;
    }

    set hasEntry(hasEntry: HasEntry | undefined) {
      this.#hasEntry = hasEntry;
      void this.#update();
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the accessor.
      for (const name of ["word", "tree", "lemmas", "hasEntry"].filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#resizes.observe(this);
      this.#resizes.observe(this.#view);
      void this.#update();
    }

    disconnectedCallback(): void {
      this.#resizes.disconnect();
    }

    attributeChangedCallback(name: string): void {
      if (name === "word") this.#given = this.#lemmas = undefined;
      void this.#update();
    }

    /** Changes that are made together are drawn once, and a slow load never draws over a later change. */
    async #update(): Promise<void> {
      const update = ++this.#updates;
      await Promise.resolve();
      if (update !== this.#updates || !this.isConnected) return;
      const isEmpty = !this.#given && !this.word.trim();
      if (isEmpty || !this.#drawn) this.#showPlainWord();
      if (isEmpty) return;
      try {
        const splitter = await splitterFor(this, loaders);
        // Only now, so that where no wasm can run, it is the splitter that says why.
        const wasm = await loadView();
        if (update === this.#updates) this.#draw(splitter, wasm);
      } catch (error) {
        if (update !== this.#updates) return;
        this.#showPlainWord();
        if (this.#emit("kvisl-error", { error })) reportError(error);
      }
    }

    #showPlainWord(): void {
      this.#drawn = undefined;
      this.#view.textContent = this.#given?.text ?? this.word;
      for (const name of ["role", "aria-label"]) this.#view.removeAttribute(name);
    }

    #draw(splitter: Splitter, wasm: View): void {
      const tree = this.#given ?? splitter.split(this.word);
      // The site's own code runs first, so that it cannot throw through the wasm.
      const hrefs = new Map(flatten(tree).map((part) => [part, this.#hrefOf(part)]));
      const locale = this.getAttribute("locale") ?? languageAt(this.parentNode) ?? "en";
      const readings = this.#lemmas ?? splitter.lemmas(tree.text);
      const reading = readings.find((own) => own.lemma === tree.lemma && own.wordClass === tree.wordClass);
      const captions = captionsIn(primarySubtag(locale), (part) => hrefs.get(part), reading?.grammar ?? []);
      const hadFocus = this.#view.matches(":focus-within");
      // New captions or links leave the parts as the reader had them.
      const isSameTree = JSON.stringify(tree) === JSON.stringify(this.#drawn);
      const collapsed = isSameTree ? labelsOf(this.#view).map((label) => label.matches('[aria-expanded="false"]')) : [];
      this.#wasm = wasm;
      this.#drawn = tree;
      this.#arrange(() => {
        wasm.drawTree(this.#view, tree, captions);
        for (const [index, label] of labelsOf(this.#view).entries()) {
          if (collapsed[index]) label.setAttribute("aria-expanded", "false");
        }
      });
      this.#view.setAttribute("role", "tree");
      this.#view.setAttribute("aria-label", `${captions.term("tree")} ${tree.text}`);
      if (hadFocus) labelsOf(this.#view)[0]?.focus();
      this.#emit("kvisl-draw", { tree });
    }

    #hrefOf(part: Part): string | undefined {
      const template = this.getAttribute("href");
      const missing = (this.getAttribute("missing") ?? "").normalize().split(/[\s,]+/);
      if (!template || missing.includes(part.lemma)) return undefined;
      return !this.#hasEntry || this.#hasEntry(part.lemma, part) ? fillTemplate(template, part.lemma) : undefined;
    }

    #arrange(change?: () => void): void {
      // Trying a layout must neither shorten nor widen the page. Either would move a reader who has scrolled.
      const { style, offsetHeight } = this.#view;
      Object.assign(style, { height: `${String(offsetHeight)}px`, overflow: "hidden" });
      change?.();
      this.#wasm?.arrangeTree(this.#view);
      Object.assign(style, { height: "", overflow: "" });
    }

    /** False if a listener cancelled the event. */
    #emit(type: string, detail: object): boolean {
      return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true }));
    }

    #toggle(label: HTMLElement): void {
      const expanded = label.getAttribute("aria-expanded");
      if (expanded) label.setAttribute("aria-expanded", String(expanded === "false"));
      this.#arrange();
    }

    #onClick(event: MouseEvent): void {
      const target = event.target as Element;
      const label = target.closest<HTMLElement>(".label");
      if (!label || !this.#drawn || this.#endsDrag(event)) return;
      const part = flatten(this.#drawn)[labelsOf(this.#view).indexOf(label)];
      const onlyToggles = target.matches("[aria-expanded] > .joint");
      if (!onlyToggles && !this.#emit("kvisl-choose", { part })) event.preventDefault();
      else if (!target.closest(".headword")) this.#toggle(label);
    }

    #endsDrag({ detail, clientX, clientY }: MouseEvent): boolean {
      const from = this.#pressed;
      return detail > 0 && from !== undefined && Math.hypot(clientX - from.clientX, clientY - from.clientY) > DRAG;
    }

    #onKey(event: KeyboardEvent): void {
      const label = (event.target as Element).closest<HTMLElement>(".label");
      if (!label || event.altKey || event.ctrlKey || event.metaKey) return;
      const action = interpretKey(event.key, label, this.#view);
      if (!action) return;
      event.preventDefault();
      if (action === "toggle") this.#toggle(label);
      else if (action === "choose") (label.querySelector("a") ?? label).click();
      else action.focus();
    }

    /** The tree is one stop for the Tab key: the label that last had the focus. */
    #onFocus(event: FocusEvent): void {
      for (const label of labelsOf(this.#view)) label.tabIndex = label.contains(event.target as Node) ? 0 : -1;
    }
  };
}

/**
 * Defines `<kvisl-tree>` with a loader for each language, such as `{ is: load }`. A later call adds languages or
 * replaces their loaders. Where there is no DOM, it does nothing.
 */
export function defineTree(loaders: Loaders): void {
  if (typeof customElements === "undefined") return;
  const defined = customElements.get(NAME) as { [LOADERS]?: Loaders } | undefined;
  if (defined) Object.assign(defined[LOADERS] ?? {}, loaders);
  else customElements.define(NAME, createClass({ ...loaders }));
}
