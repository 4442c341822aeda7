import { combine, findWord, needsPrefix, rarity, type Sought } from "../search/rank.js";
import { checkSplitter } from "../search/terms.js";
import type { Splitter, TermGroup } from "../types.js";

/** Any index of the terms that `splitter.indexTerms` gives. */
export interface TermIndex<Id> {
  /** How many texts it holds. */
  count: number;
  /** The texts that have a term, or with `isPrefix` one that starts so: their ids, or a map to their BM25 scores. */
  find: (term: string, isPrefix: boolean) => Iterable<Id> | Map<Id, number>;
}

export interface SearchOptions {
  /** A text needs every word, and every part of a compound. */
  all?: boolean;
  /** The last word may be unfinished. */
  prefix?: boolean;
}

/** Ranks the texts of an index as the adapters do, best first. */
export function search<Id>(
  splitter: Splitter,
  index: TermIndex<Id>,
  query: string,
  { all = false, prefix = false }: SearchOptions = {},
): { id: Id; score: number }[] {
  checkSplitter(splitter);
  const find: Sought<Id>["find"] = ({ term, isPrefix }) => {
    const found = index.find(term, isPrefix);
    if (found instanceof Map) return found;
    const ids = [...found];
    const score = rarity(ids.length, index.count);
    return new Map(ids.map((id) => [id, score]));
  };
  const words = splitter.queryWords(query, { prefix });
  const sought = words.map((word, place) => ({ word, find, prefix: place === words.length - 1, needsAllParts: all }));
  const hits = sought.map((word) => findWord(word, index.count));
  return [...combine(hits)]
    .filter(([id]) => !all || hits.every(({ scores }) => scores.has(id)))
    .map(([id, score]) => ({ id, score }))
    .sort((first, second) => second.score - first.score);
}

/** The stretches of a text that match a query, in order, to highlight or to cut an excerpt around. */
export function matchesIn(
  splitter: Splitter,
  text: string,
  query: string,
  { prefix = false }: Pick<SearchOptions, "prefix"> = {},
): { start: number; end: number }[] {
  checkSplitter(splitter);
  const all = splitter.indexTerms(text);
  const tokensOf = ({ terms }: TermGroup) =>
    all.filter(({ term }) =>
      terms.some((own) => (own.endsWith("*") ? term.startsWith(own.slice(0, -1)) : term === own)),
    );
  const tokens = splitter.queryWords(query, { prefix }).flatMap(({ ways }, place, words) =>
    ways.flatMap((way) => {
      const found = way.groups.map(tokensOf);
      const counts = !needsPrefix(way) || (place === words.length - 1 && found.every(({ length }) => length > 0));
      return counts ? found.flat() : [];
    }),
  );
  const stretches: { start: number; end: number }[] = [];
  for (const { start, end } of tokens.sort((one, other) => one.start - other.start)) {
    const last = stretches.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else stretches.push({ start, end });
  }
  return stretches;
}
