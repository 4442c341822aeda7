import type MiniSearch from "minisearch";
import type { AsPlainObject, Options, Query, QueryCombination, SearchOptions, SearchResult } from "minisearch";
import { checkSplitter, isMarked, markWhole, queryWords, unmark, wholeWordBonuses } from "../search.js";
import type { Splitter } from "../types.js";

type ProcessTerm = NonNullable<Options["processTerm"]>;
/** Suggestions complete what was typed, so they leave headwords out. */
type Settings = SearchOptions & { asTyped?: boolean };

/** The terms of a rewritten query are final. */
const VERBATIM = { tokenize: (term: string) => [term], processTerm: (term: string) => term };
const EXACT = { prefix: false, fuzzy: false };

function processAll(terms: string[], processTerm: ProcessTerm | undefined, field?: string): string[] {
  return processTerm ? terms.flatMap((term) => processTerm(term, field) || []) : terms;
}

function refuseTokenizer(options: SearchOptions | undefined): void {
  if (options?.tokenize) throw new TypeError("Kvisl finds the words itself: leave out MiniSearch's option `tokenize`");
}

function indexOptions(splitter: Splitter, options: Options | undefined): Options {
  if (!options) throw new TypeError("MiniSearch needs its options, with `fields`");
  refuseTokenizer(options);
  return {
    ...options,
    tokenize: (text) => splitter.tokens(text).map(({ term, depth }) => (depth === 0 ? markWhole(term) : term)),
    processTerm(token, field) {
      const terms = processAll([isMarked(token) ? unmark(token) : token], options.processTerm, field);
      return isMarked(token) ? [...terms, ...terms.map(markWhole)] : terms;
    },
    searchOptions: { processTerm: options.processTerm, ...options.searchOptions },
  };
}

/** One word of a query, and the search for it as a whole word. */
interface Word {
  anywhere: QueryCombination;
  whole: QueryCombination;
}

function wordsOf(splitter: Splitter, text: string, settings: Settings): Word[] {
  refuseTokenizer(settings);
  const words = queryWords(splitter, text)
    .map((terms) => ({
      typed: processAll(terms.slice(0, 1), settings.processTerm),
      headwords: settings.asTyped ? [] : processAll(terms.slice(1), settings.processTerm),
    }))
    .filter(({ typed }) => typed.length > 0);
  const spellings = words.map(({ typed }) => typed.join(" "));
  return words.map(({ typed, headwords }, index) => {
    // These options may be functions of a word's place in the query, which a subquery no longer shows.
    const place = [typed.join(" "), index, spellings] as const;
    const { prefix = false, fuzzy = false, boostTerm } = settings;
    const boost = boostTerm?.(...place) ?? 1;
    const shared = { ...settings, ...VERBATIM, combineWith: "OR", boostTerm: () => boost } as const;
    return {
      anywhere: {
        ...shared,
        prefix: typeof prefix === "function" ? prefix(...place) : prefix,
        fuzzy: typeof fuzzy === "function" ? fuzzy(...place) : fuzzy,
        queries: [...typed, { ...EXACT, queries: headwords }],
      },
      whole: { ...shared, ...EXACT, queries: [...typed, ...headwords].map(markWhole) },
    };
  });
}

/** Turns each word into a subquery, so that AND joins words and not a word's spellings. Gathers them in `found`. */
function rewrite(splitter: Splitter, query: Query, settings: Settings, found: Word[]): Query {
  if (typeof query === "symbol") return query;
  if (typeof query !== "string") {
    const { queries, ...own } = query;
    return { ...own, queries: queries.map((inner) => rewrite(splitter, inner, { ...settings, ...own }, found)) };
  }
  const words = wordsOf(splitter, query, settings);
  found.push(...words);
  return { combineWith: settings.combineWith, queries: words.map(({ anywhere }) => anywhere) };
}

/** A fuzzy search can stray onto marked terms. */
function hideMarks(result: SearchResult): void {
  if (!result.terms.some(isMarked)) return;
  result.terms = result.terms.filter((term) => !isMarked(term));
  result.match = Object.fromEntries(Object.entries(result.match).filter(([term]) => !isMarked(term)));
}

/**
 * Gives a MiniSearch class that finds compounds by their parts, and inflected words by their headwords.
 *
 * ```js
 * const Search = withKvisl(MiniSearch, await load());
 * const index = new Search({ fields: ["text"] });
 * ```
 */
export function withKvisl<Class extends new (options: never) => object>(miniSearch: Class, splitter: Splitter): Class {
  checkSplitter(splitter);
  const Base = miniSearch as unknown as typeof MiniSearch;

  class KvislSearch extends Base {
    constructor(options: Options) {
      super(indexOptions(splitter, options));
    }

    // MiniSearch loads an index as an instance of its own class, whichever class was asked.
    static override loadJS(saved: AsPlainObject, options: Options): MiniSearch {
      return adopt(Base.loadJS(saved, indexOptions(splitter, options)), this);
    }

    static override async loadJSAsync(saved: AsPlainObject, options: Options): Promise<MiniSearch> {
      return adopt(await Base.loadJSAsync(saved, indexOptions(splitter, options)), this);
    }

    override search(query: Query, options?: SearchOptions): SearchResult[] {
      const words: Word[] = [];
      const rewritten = rewrite(splitter, query, { ...this._options.searchOptions, ...options }, words);
      const results = super.search(rewritten, options);
      const unfiltered = { filter: undefined };
      const bonuses = wholeWordBonuses(
        words.map(({ anywhere, whole }) => ({
          scores: super.search(anywhere, unfiltered).map(({ score }) => score),
          whole: super.search(whole, unfiltered).map(({ id }): unknown => id),
        })),
      );
      for (const result of results) {
        result.score += bonuses.get(result.id) ?? 0;
        hideMarks(result);
      }
      return results.sort((first, second) => second.score - first.score);
    }

    override autoSuggest(query: string, options?: SearchOptions) {
      const settings: Settings = { ...options, asTyped: true };
      return super.autoSuggest(query, settings);
    }
  }
  return KvislSearch as unknown as Class;
}

function adopt(index: MiniSearch, owner: { prototype: object }): MiniSearch {
  return Object.setPrototypeOf(index, owner.prototype) as MiniSearch;
}
