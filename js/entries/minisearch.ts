import type MiniSearch from "minisearch";
import type { AsPlainObject, MatchInfo, Options, Query, SearchOptions } from "minisearch";
import { type Index, type Match, scoresOf } from "../search/postings.js";
import { combine, findWord, type Lookup } from "../search/rank.js";
import { checkSavedId, checkSplitter, markOf, processTokens, processWords } from "../search/terms.js";
import type { QueryWord, Splitter } from "../types.js";

/** Suggestions complete words as they are written. */
type Settings = SearchOptions & { isSuggestion?: boolean };
type Saved = AsPlainObject & { kvisl?: string };
type Results = Map<number, { score: number; terms: string[]; match: MatchInfo }>;

/** The step below `search`, which MiniSearch's types keep private. */
interface Internals {
  executeQuery: (this: Index, query: Query, options?: Settings) => Results;
}

function refuseTokenizer(options: SearchOptions | undefined): void {
  if (options?.tokenize) throw new TypeError("Kvisl finds the words itself: leave out MiniSearch's option `tokenize`");
}

const listOf = (result: ReturnType<NonNullable<Options["processTerm"]>>) => (result ? [result].flat() : []);

function indexOptions(splitter: Splitter, options: Options | undefined): Options {
  if (!options) throw new TypeError("MiniSearch needs its options, with `fields`");
  refuseTokenizer(options);
  const { processTerm } = options;
  return {
    // A line break keeps the items of a list apart.
    stringifyField: (value) => [value].flat().join("\n"),
    ...options,
    tokenize(text, field) {
      const tokens = splitter.indexTerms(text);
      if (!processTerm) return tokens.map(({ term }) => term);
      return processTokens(tokens, (term, mark) => listOf(processTerm(term, field)).map((result) => mark + result));
    },
    processTerm: (term) => term,
    searchOptions: { processTerm, ...options.searchOptions },
  };
}

function wordsOf(splitter: Splitter, query: string, settings: Settings): QueryWord[] {
  refuseTokenizer(settings);
  const { processTerm, prefix, isSuggestion } = settings;
  const words = splitter.queryWords(query, { prefix: Boolean(prefix) && !isSuggestion });
  return processTerm ? processWords(words, (term) => listOf(processTerm(term))) : words;
}

const formsOf = ({ ways }: QueryWord) => ways[0].groups.flatMap(({ terms }) => terms);

/** Searches for the words of one string, each as a whole: AND joins words, and not the terms of a word. */
function execute(index: Index, words: QueryWord[], settings: Settings): Results {
  const operator = settings.combineWith?.toUpperCase() ?? "OR";
  if (!["OR", "AND", "AND_NOT"].includes(operator)) throw new Error(`Invalid combination operator: ${operator}`);
  const spellings = words.map((word) => formsOf(word).join("-"));
  const matches: Match[] = [];
  const hits = words.map((word, place) => {
    const optionOf = <T>(option: T | ((term: string, place: number, terms: string[]) => T)) =>
      option instanceof Function ? option(spellings[place] as string, place, spellings) : option;
    const [prefix, fuzzy, boost] = [optionOf(settings.prefix), optionOf(settings.fuzzy), optionOf(settings.boostTerm)];
    const options = { ...settings, fuzzy };
    const find = (lookup: Lookup) => scoresOf(index, lookup, options, matches);
    const needsAllParts = operator !== "OR";
    return findWord({ word, find, prefix, fuzzy: Boolean(fuzzy), boost, needsAllParts }, index._documentCount);
  });

  const results: Results = new Map();
  const isBoosted = Boolean(settings.boostDocument) || Object.keys(settings.boost ?? {}).length > 0;
  combine(operator === "AND_NOT" ? hits.slice(0, 1) : hits, isBoosted).forEach((score, id) => {
    const terms = spellings.filter((_, place) => hits[place]?.scores.has(id));
    if (operator !== "OR" && terms.length !== (operator === "AND" ? words.length : 1)) return;
    // MiniSearch multiplies a score by the number of words that matched, which `combine` has weighed already.
    results.set(id, { score: score / terms.length, terms, match: {} });
  });
  for (const [word, field, documents] of matches) {
    for (const id of documents.keys()) {
      const match = results.get(id)?.match;
      if (!match) continue;
      // What a plain object inherits, such as `constructor`, is no list.
      const fields = match[word];
      if (!Array.isArray(fields)) match[word] = [field];
      else if (!fields.includes(field)) fields.push(field);
    }
  }
  return results;
}

/** MiniSearch's own search, among the words as they are written. */
function asWritten(words: QueryWord[], settings: Settings): Settings {
  const { boostDocument = () => 1 } = settings;
  return {
    ...settings,
    tokenize: () => words.flatMap(formsOf),
    processTerm: (term) => term,
    boostDocument: (id, term, fields) => (markOf(term) ? 0 : boostDocument(id, term, fields)),
  };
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
  const { executeQuery } = Base.prototype as unknown as Internals;

  class KvislSearch extends Base {
    constructor(options: Options) {
      super(indexOptions(splitter, options));
    }

    // MiniSearch loads an index as an instance of its own class, whichever class was asked.
    static override loadJS(saved: Saved, options: Options): MiniSearch {
      checkSavedId(splitter, saved.kvisl);
      return adopt(Base.loadJS(saved, indexOptions(splitter, options)), this);
    }

    static override async loadJSAsync(saved: Saved, options: Options): Promise<MiniSearch> {
      checkSavedId(splitter, saved.kvisl);
      return adopt(await Base.loadJSAsync(saved, indexOptions(splitter, options)), this);
    }

    override toJSON(): Saved {
      return { ...super.toJSON(), kvisl: splitter.modelId };
    }

    override autoSuggest(query: string, options?: SearchOptions) {
      const settings: Settings = { ...options, isSuggestion: true };
      return super.autoSuggest(query, settings);
    }

    static {
      (this.prototype as unknown as Internals).executeQuery = function (query, options) {
        if (typeof query !== "string") return executeQuery.call(this, query, options);
        const settings: Settings = { ...this._options.searchOptions, ...options };
        const words = wordsOf(splitter, query, settings);
        if (settings.isSuggestion) return executeQuery.call(this, query, asWritten(words, settings));
        return execute(this, words, settings);
      };
    }
  }
  return KvislSearch as unknown as Class;
}

function adopt(index: MiniSearch, owner: { prototype: object }): MiniSearch {
  return Object.setPrototypeOf(index, owner.prototype) as MiniSearch;
}
