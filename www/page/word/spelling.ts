// "Did you mean": the likeliest other spelling of a word, with its tree.

import type { KvislTreeElement } from "kvisl/element-core";
import type { Splitter } from "kvisl/is";
import type { Speller } from "kvisl/is/spelling";
import type { Language } from "#languages";
import { byId, create } from "./dom.js";
import { isRequested, loadOnce } from "./loading.js";
import { type Phrase, setPhrase } from "./strings.js";

/** Half-typed words are unknown too, and must not start a download. */
const PAUSE_MS = 600;
const LEAST_PROBABILITY = 0.2;

const section = byId("spelling");
const check = byId("check-spelling");
let pending: number | undefined;
let requests = 0;

function worded<Tag extends "p" | "span">(tag: Tag, name: Phrase): HTMLElementTagNameMap[Tag] {
  const element = create(tag, {});
  setPhrase(element, name);
  return element;
}

function offerOf(speller: Speller, word: string, lang: string, onChoose: (word: string) => void): Node[] {
  const other = speller.readings(word, { limit: 2 }).find(({ tree }) => tree.text !== word);
  if (!other || other.probability < LEAST_PROBABILITY) return [];
  const { tree } = other;
  const choice = create("button", { type: "button", lang, translate: false }, tree.text);
  choice.addEventListener("click", () => {
    onChoose(tree.text);
  });
  const question = create("p", { role: "status" }, worded("span", "didYouMean"), " ", choice, "?");
  if (!tree.parts) return [question];
  const view: KvislTreeElement = create("kvisl-tree", { lang, translate: false, tree });
  view.setAttribute("locale", document.documentElement.lang);
  return [question, view];
}

/** Checks a word with an unknown part once typing pauses, and any other word when the visitor asks or the speller is at hand. */
export function showSpelling(
  word: string,
  language: Language | undefined,
  splitter: Splitter,
  onChoose: (word: string) => void,
): void {
  const request = ++requests;
  const show = (...nodes: Node[]) => {
    if (request === requests) section.replaceChildren(...nodes);
  };
  clearTimeout(pending);
  show();
  check.hidden = !language?.speller;
  if (!language?.speller) return;

  const { tag, speller } = language;
  /** What the visitor did not ask for stays silent unless it has an offer. */
  const run = async (isAsked: boolean) => {
    const say = (name: Phrase) => (isAsked ? [Object.assign(worded("p", name), { role: "status" })] : []);
    clearTimeout(pending);
    show(...say("loading"));
    try {
      const offer = offerOf(await loadOnce(speller), word, tag, onChoose);
      show(...(offer.length > 0 ? offer : say("noOtherSpelling")));
    } catch {
      show(...say("spellerFailed"));
    }
  };

  check.onclick = () => void run(true);
  if (isRequested(speller) || splitter.hasUnknownPart(word)) {
    pending = window.setTimeout(() => void run(false), PAUSE_MS);
  }
}
