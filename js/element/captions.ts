// What the tree says about a part. src/view/nodes.rs is the other half of this file.

import type { Part, WordClass } from "../types.js";
import { grammarInWords } from "./grammar.js";

type Term = WordClass | "prefix" | "suffix" | "opaque" | "link" | "tree" | "sure";
type Terms = Record<Term, string>;
export type TermsByLocale = Record<string, Partial<Terms>> & { en: Terms };

export interface Captions {
  locale: string;
  term: (name: Term) => string;
  doubt: (percent: number) => string;
  /** The grammar of the whole word, or nothing. */
  grammar: string;
  /** Where the part's headword leads, if anywhere. */
  href: (part: Part) => string | undefined;
}

/** Captions in `language`, or else in English. */
export function captionsIn(language: string, href: Captions["href"], slots: readonly string[]): Captions {
  const locale = Object.hasOwn(CAPTIONS, language) ? language : "en";
  const terms = { ...CAPTIONS.en, ...CAPTIONS[locale] };
  const grammar = grammarInWords(slots, terms);
  return { locale, href, grammar, term: (name) => terms[name], doubt: (percent) => `${String(percent)}${terms.sure}` };
}

/** Puts a headword into a URL template, where it can only ever be one path segment or one value. */
export function fillTemplate(template: string, lemma: string): string | undefined {
  // A browser reads "." and ".." as steps in a path, however they are escaped.
  if (/^\.{0,2}$/.test(lemma)) return undefined;
  return template.replaceAll("{lemma}", encodeURIComponent(lemma.replace(/\p{Surrogate}/gu, "\ufffd")));
}
