// What every adapter does with index terms, whatever its library.

import type { QueryWord, Splitter, Token } from "../types.js";

export function checkSplitter(splitter: unknown): void {
  if (typeof (splitter as Partial<Splitter> | null | undefined)?.indexTerms !== "function") {
    throw new TypeError("expected a splitter, as `await load()` gives it");
  }
}

/** An index with other terms than the queries ask for would miss texts without a sign. */
export function checkSavedId(splitter: Splitter, savedId: unknown): void {
  if (savedId === splitter.modelId) return;
  const origin = typeof savedId === "string" ? `with the splitter ${savedId}` : "without this release of Kvisl";
  throw new Error(`this index was built ${origin}, and cannot be searched with ${splitter.modelId}: build it again`);
}

/** `=` before a headword, `~` before a stem, or nothing before a word as it was written. */
export function markOf(term: string): string {
  return term.startsWith("=") || term.startsWith("~") ? term.charAt(0) : "";
}

function unmarked(term: string): string {
  return term.slice(markOf(term).length);
}

/** How a match is reported. A stem is no word, so the query's word stands for it. */
export function shownAs(term: string, label: string): string {
  return markOf(term) === "~" ? label : unmarked(term);
}

/**
 * Runs the owner's step, such as a stop list, over a text's terms without their marks. If it drops a word as written,
 * the word's other terms go too.
 */
export function processTokens<T>(tokens: Token[], step: (term: string, mark: string, token: Token) => T[]): T[] {
  let dropped: Token | undefined;
  return tokens.flatMap((token) => {
    const mark = markOf(token.term);
    if (mark && dropped && dropped.start <= token.start && token.end <= dropped.end) return [];
    const results = step(token.term.slice(mark.length), mark, token);
    if (!mark && results.length === 0) dropped = token;
    return results;
  });
}

/** The same for a query. */
export function processWords(words: QueryWord[], step: (term: string) => string[]): QueryWord[] {
  function processTerm(term: string): string[] {
    const star = term.endsWith("*") ? "*" : "";
    const bare = unmarked(star ? term.slice(0, -1) : term);
    return step(bare).map((result) => markOf(term) + result + star);
  }
  return words.flatMap((word) => {
    const [written, ...others] = word.ways.map(({ closeness, groups }) => ({
      closeness,
      groups: groups
        .map(({ label, terms }) => ({ label, terms: [...new Set(terms.flatMap(processTerm))] }))
        .filter(({ terms }) => terms.length > 0),
    }));
    if (!written?.groups.length) return [];
    return { ...word, ways: [written, ...others.filter(({ groups }) => groups.length > 0)] };
  });
}
