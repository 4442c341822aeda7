// What the tree says about a part. src/wasm/view/nodes.rs is the other half of this file.

import type { Part, WordClass } from "../types.js";

type Term = WordClass | "prefix" | "suffix" | "opaque" | "link" | "tree" | "sure";

const TERMS = {
  en: {
    noun: "noun",
    name: "name",
    adjective: "adjective",
    verb: "verb",
    adverb: "adverb",
    pronoun: "pronoun",
    numeral: "numeral",
    preposition: "preposition",
    conjunction: "conjunction",
    interjection: "interjection",
    article: "article",
    particle: "particle",
    prefix: "prefix",
    suffix: "suffix",
    opaque: "compound by origin",
    link: "linked by",
    tree: "Parts of the word",
    sure: "% sure",
  },
  is: {
    noun: "nafnorð",
    name: "sérnafn",
    adjective: "lýsingarorð",
    verb: "sagnorð",
    adverb: "atviksorð",
    pronoun: "fornafn",
    numeral: "töluorð",
    preposition: "forsetning",
    conjunction: "samtenging",
    interjection: "upphrópun",
    article: "greinir",
    particle: "smáorð",
    prefix: "forskeyti",
    suffix: "viðskeyti",
    opaque: "samsett að uppruna",
    link: "tengt með",
    tree: "Liðir orðsins",
    sure: "% líkur",
  },
  de: {
    noun: "Substantiv",
    name: "Eigenname",
    adjective: "Adjektiv",
    verb: "Verb",
    adverb: "Adverb",
    pronoun: "Pronomen",
    numeral: "Zahlwort",
    preposition: "Präposition",
    conjunction: "Konjunktion",
    interjection: "Interjektion",
    article: "Artikel",
    particle: "Partikel",
    prefix: "Präfix",
    suffix: "Suffix",
    opaque: "ursprünglich zusammengesetzt",
    link: "verbunden durch",
    tree: "Bestandteile des Wortes",
    sure: "\u00a0% sicher",
  },
} satisfies Record<string, Record<Term, string>>;

export interface Captions {
  locale: string;
  term: (name: Term) => string;
  doubt: (percent: number) => string;
  /** Where the part's headword leads, if anywhere. */
  href: (part: Part) => string | undefined;
}

/** Captions in `language`, or else in English. */
export function captionsIn(language: string, href: Captions["href"]): Captions {
  const locale = Object.hasOwn(TERMS, language) ? (language as keyof typeof TERMS) : "en";
  const terms = TERMS[locale];
  return { locale, href, term: (name) => terms[name], doubt: (percent) => `${String(percent)}${terms.sure}` };
}

/** Puts a headword into a URL template, where it can only ever be one path segment or one value. */
export function fillTemplate(template: string, lemma: string): string | undefined {
  // A browser reads "." and ".." as steps in a path, however they are escaped.
  if (/^\.{0,2}$/.test(lemma)) return undefined;
  return template.replaceAll("{lemma}", encodeURIComponent(lemma.replace(/\p{Surrogate}/gu, "\ufffd")));
}
