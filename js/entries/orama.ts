import type { AnyOrama, OramaPluginSync, Tokenizer } from "@orama/orama";
import { editDistance } from "../search/distance.js";
import { combine, findWord, type Lookup, type Sought } from "../search/rank.js";
import { checkSavedId, checkSplitter, markOf } from "../search/terms.js";
import type { Splitter } from "../types.js";

export interface OramaOptions {
  /** Lets a query's last word match any term that starts with it, for search as you type. `fé` then finds `félag`. */
  prefix?: boolean;
}

type Hit = [id: number, score: number];
interface Data {
  indexes: Record<string, { node: { find?: (query: { term: string; tolerance: number }) => object } } | undefined>;
  searchableProperties: string[];
  searchablePropertiesWithTypes: Record<string, string>;
}
interface Index {
  search: (...args: SearchArguments) => Hit[];
  searchByWhereClause: (data: Data, tokenizer: Tokenizer, ...rest: unknown[]) => Set<number>;
  save: (data: Data) => Data;
  load: (store: unknown, saved: Data) => Data;
}
type SearchArguments = [
  data: Data,
  query: string,
  tokenizer: Tokenizer,
  language: string | undefined,
  properties: string[],
  exact: boolean,
  tolerance: number,
  ...scoring: [boost: object, relevance: unknown, documentCount: number, filtered: Set<number> | undefined],
  threshold?: number,
];

/**
 * Starts the name of a property that a saved index has, and that Orama cannot search. Its `restore()` makes a database
 * without plugins, which then fails with this name in the message, and does not quietly miss texts.
 */
const SEAL = "Call attachKvisl(db, splitter) after restore(). This index is for ";

function sealed(saved: Data, modelId: string): Data {
  const name = SEAL + modelId;
  const empty = { type: "Flat", node: { numberToDocumentId: [] }, isArray: false };
  return {
    ...saved,
    indexes: { ...saved.indexes, [name]: empty as never },
    searchableProperties: [...saved.searchableProperties, name],
    searchablePropertiesWithTypes: { ...saved.searchablePropertiesWithTypes, [name]: "string" },
  };
}

function unsealed(data: Data, splitter: Splitter): Data {
  const name = data.searchableProperties.find((property) => property.startsWith(SEAL));
  checkSavedId(splitter, name?.slice(SEAL.length));
  const without = <T>(record: Record<string, T>) =>
    Object.fromEntries(Object.entries(record).filter(([property]) => property !== name));
  return {
    ...data,
    indexes: without(data.indexes),
    searchableProperties: data.searchableProperties.filter((property) => property !== name),
    searchablePropertiesWithTypes: without(data.searchablePropertiesWithTypes),
  };
}

function tokenizerOf(tokenize: (text: string) => string[]): Tokenizer {
  return { language: "kvisl", normalizationCache: new Map(), tokenize };
}

/** Orama counts a repeated token as another document that has it, so each is given once. */
function indexTokenizer(splitter: Splitter): Tokenizer {
  return tokenizerOf((text) => [...new Set(splitter.indexTerms(text).map(({ term }) => term))]);
}

/** Orama's own tolerance also takes every word that starts with the term. */
function wordsNear(data: Data, properties: string[], term: string, tolerance: number): string[] {
  const found = properties.flatMap((name) => Object.keys(data.indexes[name]?.node.find?.({ term, tolerance }) ?? {}));
  return [...new Set(found)].filter((word) => !markOf(word) && editDistance(word, term) <= tolerance);
}

/** Orama's `threshold`: the documents with every word, then that share of the others. */
function applyThreshold(hits: Hit[], hasEveryWord: (id: number) => boolean, threshold: number): Hit[] {
  if (threshold === 1) return hits;
  const complete = hits.filter(([id]) => hasEveryWord(id));
  if (complete.length === 0 && threshold > 0) return hits;
  const others = hits.filter(([id]) => !hasEveryWord(id));
  return [...complete, ...others.slice(0, Math.ceil(others.length * threshold))];
}

function adapt(orama: AnyOrama, splitter: Splitter, { prefix = false }: OramaOptions): void {
  const index = orama.index as unknown as Index;

  function search(...args: SearchArguments): Hit[] {
    const [data, query, , language, properties, exact, tolerance, boost, relevance, count, filtered, threshold] = args;
    if (query === "") return index.search(...args);
    // The filter comes last, since how rare a term is goes by all documents.
    const scoring = [boost, relevance, count, undefined] as const;
    function find({ term, isPrefix, isNear }: Lookup) {
      const tokenizer = tokenizerOf(() => (isNear ? wordsNear(data, properties, term, tolerance) : [term]));
      return new Map(index.search(data, query, tokenizer, language, properties, !isPrefix, 0, ...scoring, 1));
    }
    const words = splitter.queryWords(query, { prefix: prefix && !exact });
    const sought = words.map((word, place): Sought<number> => {
      return { word, find, prefix: place === words.length - 1, fuzzy: tolerance > 0 && !exact };
    });
    const found = sought.map((word) => findWord(word, count));
    const hits = [...combine(found, Object.keys(boost).length > 0)].filter(([id]) => filtered?.has(id) ?? true);
    const hasEveryWord = (id: number) => found.every(({ complete }) => complete.some((texts) => texts.has(id)));
    return applyThreshold(
      hits.sort((first, second) => second[1] - first[1]),
      hasEveryWord,
      threshold ?? 1,
    );
  }

  // A filter asks for words as they are written.
  const written = tokenizerOf((text) => splitter.indexTerms(text).flatMap(({ term }) => (markOf(term) ? [] : [term])));
  const adapted: Index = {
    search,
    searchByWhereClause: (data, _, ...rest) => index.searchByWhereClause(data, written, ...rest),
    save: (data) => sealed(index.save(data), splitter.modelId),
    load: (store, saved) => index.load(store, unsealed(saved, splitter)),
  };
  orama.index = { ...index, ...adapted } as never;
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
  return {
    name: "kvisl",
    getComponents: () => ({ tokenizer: indexTokenizer(splitter) }),
    afterCreate(orama) {
      adapt(orama, splitter, options);
    },
  };
}

/** Gives the plugin back to a database that `restore()` of @orama/plugin-data-persistence has made, and returns it. */
export function attachKvisl<Database extends AnyOrama>(
  db: Database,
  splitter: Splitter,
  options: OramaOptions = {},
): Database {
  checkSplitter(splitter);
  db.data.index = unsealed(db.data.index as unknown as Data, splitter) as never;
  db.tokenizer = indexTokenizer(splitter);
  db.caches = {};
  adapt(db, splitter, options);
  return db;
}
