import type { AnyOrama, OramaPluginSync, Tokenizer } from "@orama/orama";
import { checkSplitter, markWhole, queryWords, wholeWordBonuses } from "../search.js";
import type { Splitter } from "../types.js";

export interface OramaOptions {
  /** Lets a query's last word match any term that starts with it, for search as you type. `fé` then finds `félag`. */
  prefix?: boolean;
}

type Hit = [id: number, score: number];
type Index = AnyOrama["index"] & {
  search: (...args: SearchArguments) => Hit[];
  searchByWhereClause: (data: unknown, tokenizer: Tokenizer, ...rest: unknown[]) => Set<number>;
};
type SearchArguments = [
  data: unknown,
  query: string,
  tokenizer: Tokenizer,
  language: string | undefined,
  properties: string[],
  exact: boolean,
  tolerance: number,
  boost: unknown,
  relevance: unknown,
  documentCount: number,
  filtered: Set<number> | undefined,
  threshold?: number,
];

function tokenizerOf(tokenize: (text: string) => string[]): Tokenizer {
  return { language: "kvisl", normalizationCache: new Map(), tokenize };
}

/** Orama's `threshold`: the documents with every word, then that share of the others. */
function applyThreshold(hits: Hit[], hasEveryWord: (id: number) => boolean, threshold: number): Hit[] {
  const complete = hits.filter(([id]) => hasEveryWord(id));
  if (threshold === 1 || (complete.length === 0 && threshold > 0)) return hits;
  const others = hits.filter(([id]) => !hasEveryWord(id));
  return [...complete, ...others.slice(0, Math.ceil(others.length * threshold))];
}

/** Orama would take a word and its headword for two words, and each for a prefix. So it is asked one word at a time. */
function adaptIndex(index: Index, splitter: Splitter, { prefix = false }: OramaOptions): Index {
  function search(...args: SearchArguments): Hit[] {
    const [data, query, , language, properties, exact, tolerance, boost, relevance, count, filtered, threshold] = args;
    if (query === "") return index.search(...args);

    function find(terms: string[], isPrefix = false, distance = 0): Hit[] {
      const tokenizer = tokenizerOf(() => terms);
      const isExact = exact || !(isPrefix || distance > 0);
      return index.search(
        data,
        query,
        tokenizer,
        language,
        properties,
        isExact,
        distance,
        boost,
        relevance,
        count,
        filtered,
        1,
      );
    }

    const words = queryWords(splitter, query).map((terms, place, all) => {
      const typed = find(terms.slice(0, 1), prefix && place === all.length - 1, tolerance);
      const scores = new Map<number, number>();
      for (const [id, score] of [...typed, ...find(terms.slice(1))]) scores.set(id, (scores.get(id) ?? 0) + score);
      return { scores, whole: find(terms.map(markWhole)).map(([id]) => id) };
    });
    const totals = wholeWordBonuses(words.map(({ scores, whole }) => ({ scores: scores.values(), whole })));
    for (const { scores } of words) for (const [id, score] of scores) totals.set(id, (totals.get(id) ?? 0) + score);
    const hits = [...totals].sort((first, second) => second[1] - first[1]);
    return applyThreshold(hits, (id) => words.every(({ scores }) => scores.has(id)), threshold ?? 1);
  }

  // A filter on a string property is a query too, and must not be split.
  const unsplit = tokenizerOf((text) => queryWords(splitter, text).flat());
  const searchByWhereClause = (data: unknown, _: Tokenizer, ...rest: unknown[]) =>
    index.searchByWhereClause(data, unsplit, ...rest);
  return { ...index, search, searchByWhereClause } as Index;
}

/**
 * An Orama plugin that finds compounds by their parts, and inflected words by their headwords.
 *
 * ```js
 * const db = create({ schema: { text: "string" }, plugins: [kvislPlugin(await load())] });
 * ```
 */
export function kvislPlugin(splitter: Splitter, options: OramaOptions = {}): OramaPluginSync {
  checkSplitter(splitter);
  // Orama counts a repeated token as another document that has it, so each is given once.
  const tokenizer = tokenizerOf((text) => [
    ...new Set(splitter.tokens(text).flatMap(({ term, depth }) => (depth === 0 ? [term, markWhole(term)] : [term]))),
  ]);
  return {
    name: "kvisl",
    getComponents: () => ({ tokenizer }),
    afterCreate(orama) {
      orama.index = adaptIndex(orama.index as Index, splitter, options);
    },
  };
}
