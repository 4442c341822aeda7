// Entries and answers as elements. Headwords and definitions only ever go in as text.

import type { KvislTreeElement } from "kvisl/element-core";
import type { Splitter } from "kvisl/is";
import type { Answer, Dictionary, Entry } from "../lookup.js";
import type { Strings } from "./strings.js";

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: (Node | string)[]) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function fragmentFor(word: string): string {
  return `#${encodeURIComponent(word.replace(/\p{Surrogate}/gu, "\ufffd"))}`;
}

export class Views {
  constructor(
    private readonly dictionary: Dictionary,
    private readonly splitter: Splitter,
    private readonly language: string,
    private readonly strings: Strings,
  ) {}

  answer(word: string, { by, entries, parts }: Answer): Node[] {
    if (by === "listed" || by === "headword") return entries.map((entry) => this.entry(entry));
    if (by === "none") return [];
    const { headTitle, otherParts, knownParts } = this.strings;
    const glossaries = [
      this.glossary(headTitle, entries),
      this.glossary(by === "head" ? otherParts : knownParts, parts),
    ];
    return [
      create("article", "", this.heading(word), ...this.tree(word), create("div", "glossaries", ...glossaries.flat())),
    ];
  }

  entry({ headword, senses, compounds }: Entry): HTMLElement {
    const definitions = create("ol", "senses", ...senses.map((sense) => create("li", "", sense)));
    const related = compounds.length > 0 ? [create("h3", "", this.strings.compounds), this.links(compounds)] : [];
    return create("article", "", this.heading(headword), definitions, ...this.tree(headword), ...related);
  }

  offer(spelling: string): Node[] {
    return [create("p", "", `${this.strings.didYouMean} `, this.link(spelling), "?"), ...this.tree(spelling)];
  }

  index(entries: Entry[]): Node[] {
    const headwords = entries.map(({ headword }) => headword);
    return entries.length > 0 ? [create("h2", "", this.strings.index), this.links(headwords)] : [];
  }

  private heading(word: string): HTMLElement {
    return Object.assign(create("h2", "", this.splitter.hyphenate(word)), { lang: this.language, ariaLabel: word });
  }

  private link(headword: string): HTMLElement {
    return Object.assign(create("a", "", headword), { href: fragmentFor(headword), lang: this.language });
  }

  private links(headwords: string[]): HTMLElement {
    const list = create("ul", "words");
    for (const headword of headwords) list.append(create("li", "", this.link(headword)));
    return list;
  }

  private glossary(title: string, entries: Entry[]): HTMLElement[] {
    const rows = entries.flatMap(({ headword, senses }) => [
      create("dt", "", this.link(headword)),
      create("dd", "", senses.join("; ")),
    ]);
    return entries.length > 0 ? [create("section", "", create("h3", "", title), create("dl", "", ...rows))] : [];
  }

  /** A simple word has no tree to show. */
  private tree(word: string): KvislTreeElement[] {
    const tree = this.splitter.split(word);
    if (!tree.parts) return [];
    const element = create("kvisl-tree", "");
    element.lang = this.language;
    element.tree = tree;
    element.setAttribute("href", "#{lemma}");
    element.hasEntry = (lemma, part) => part !== tree && part.kind === "word" && this.dictionary.find(lemma).length > 0;
    return [element];
  }
}
