// Entries and answers as elements.

import type { KvislTreeElement } from "kvisl/element-core";
import type { Lemma, Part, Splitter } from "kvisl/is";
import { grammarInWords } from "../../../js/element/grammar.js";
import { create } from "../../shared/dom.js";
import { filled, type Strings } from "../locales/index.js";
import type { Answer, Entry, Reading } from "../lookup.js";
import { fragmentFor } from "./address.js";

/** Further compounds are drawn when they are asked for. A common word has thousands. */
const COMPOUNDS_SHOWN = 30;

function partsUnder(part: Part): Part[] {
  return (part.parts ?? []).flatMap((child) => [child, ...partsUnder(child)]);
}

function sensesOf({ senses }: Entry): HTMLElement {
  return create("ol", { class: "senses" }, ...senses.map((sense) => create("li", {}, sense)));
}

export class Views {
  constructor(
    private readonly isWorthLink: (part: Part) => Promise<boolean>,
    private readonly splitter: Splitter,
    private readonly language: string,
    private readonly strings: Strings,
    private readonly captions: Record<string, string>,
  ) {}

  /** One line on how the word was found, or nothing for a plain entry. */
  summary(typed: string, { by, readings, isCovered }: Answer): string {
    const { several, covered, parts } = this.strings;
    // A long first entry would hide that there are others.
    const headwords = readings.map(({ entry }) => entry.headword).join(", ");
    if (readings.length > 1 && by !== "alike") return `${filled(several, typed)} ${headwords}`;
    if (by === "listed") return "";
    return filled(by === "head" || by === "parts" ? (isCovered ? covered : parts) : this.strings[by], typed);
  }

  async answer(answer: Answer): Promise<Node[]> {
    const { by, readings, alike } = answer;
    const articles = by === "head" || by === "parts" ? [this.byParts(answer)] : readings.map((one) => this.entry(one));
    const title = create("h2", {}, this.strings.alikeTitle);
    const others = alike.length > 0 ? [create("section", { class: "alike" }, title, this.links(alike))] : [];
    return [...(await Promise.all(articles)), ...others];
  }

  async entry({ entry, lemmas }: Reading): Promise<HTMLElement> {
    const { headword, compounds } = entry;
    const [grammar, tree] = [this.grammar(lemmas), await this.tree(headword)];
    return create(
      "article",
      {},
      this.heading(headword),
      ...grammar,
      sensesOf(entry),
      ...tree,
      ...this.compounds(compounds),
    );
  }

  question(spelling: string): HTMLElement {
    return create("p", {}, `${this.strings.didYouMean} `, this.link(spelling), "?");
  }

  index(headwords: string[]): Node[] {
    return [create("h2", {}, this.strings.index), this.links(headwords)];
  }

  /** A simple word has no tree to show. */
  async tree(word: string): Promise<KvislTreeElement[]> {
    const tree = this.splitter.split(word);
    if (!tree.parts) return [];
    const parts = partsUnder(tree).filter(({ kind }) => kind === "word");
    const areLinked = await Promise.all(parts.map(this.isWorthLink));
    const element = create("kvisl-tree", { lang: this.language, href: "#{lemma}" });
    element.tree = tree;
    element.hasEntry = (_, part) => areLinked[parts.indexOf(part)];
    return [element];
  }

  private async byParts({ word, head, parts }: Answer): Promise<HTMLElement> {
    const { headTitle, otherParts, knownParts } = this.strings;
    const glossaries = [
      ...this.glossary(headTitle, head ? [head] : []),
      ...this.glossary(head ? otherParts : knownParts, parts),
    ];
    const tree = await this.tree(word);
    return create("article", {}, this.heading(word), create("div", { class: "glossaries" }, ...glossaries), ...tree);
  }

  private grammar(lemmas: Lemma[]): HTMLElement[] {
    const lines = lemmas.map(({ wordClass, grammar = [] }) =>
      [wordClass && this.captions[wordClass], grammarInWords(grammar, this.captions)].filter(Boolean).join(" · "),
    );
    return [...new Set(lines)].filter(Boolean).map((line) => create("p", { class: "grammar" }, line));
  }

  private compounds(headwords: string[]): HTMLElement[] {
    if (headwords.length === 0) return [];
    const shown = [create("h3", {}, this.strings.compounds), this.links(headwords.slice(0, COMPOUNDS_SHOWN))];
    const rest = headwords.slice(COMPOUNDS_SHOWN);
    if (rest.length === 0) return shown;
    const more = create("details", {}, create("summary", {}, filled(this.strings.more, String(rest.length))));
    more.addEventListener(
      "toggle",
      () => {
        more.append(this.links(rest));
      },
      { once: true },
    );
    return [...shown, more];
  }

  private heading(word: string): HTMLElement {
    return create("h2", { lang: this.language, "aria-label": word }, this.splitter.hyphenate(word));
  }

  private link(headword: string): HTMLElement {
    return create("a", { href: fragmentFor(headword), lang: this.language }, headword);
  }

  private links(headwords: string[]): HTMLElement {
    const list = create("ul", { class: "words" });
    for (const headword of headwords) list.append(create("li", {}, this.link(headword)));
    return list;
  }

  private glossary(title: string, entries: Entry[]): HTMLElement[] {
    const rows = entries.flatMap((entry) => [
      create("dt", {}, this.link(entry.headword)),
      create("dd", {}, sensesOf(entry)),
    ]);
    return entries.length > 0 ? [create("section", {}, create("h3", {}, title), create("dl", {}, ...rows))] : [];
  }
}
