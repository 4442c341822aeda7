// The languages that the page parses. A parser is fetched only once the sentence view is opened in its language.

import type { Parser } from "kvisl/is/parser";

export const PARSED = {
  is: {
    load: async () => (await import("./icelandic.js")).loadParser(),
    example: "Björgunarsveitin fann ferðamennina á thjodveginum.",
  },
  en: {
    load: async () => (await import("./english.js")).loadParser(),
    example: "I think u will love the new pics tmrw.",
  },
};

export type ParsedLanguage = keyof typeof PARSED;

const parsers = new Map<ParsedLanguage, Promise<Parser>>();

/** A load that failed is tried afresh by the next call. */
export function parserOf(language: ParsedLanguage): Promise<Parser> {
  const parser = parsers.get(language) ?? PARSED[language].load();
  parsers.set(language, parser);
  parser.catch(() => parsers.delete(language));
  return parser;
}
