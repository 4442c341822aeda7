import type Lunr from "lunr";
import { combine, findWord, type Scores, type Sought } from "../search/rank.js";
import { checkSavedId, checkSplitter, processTokens, processWords, shownAs } from "../search/terms.js";
import type { QueryWord, Splitter } from "../types.js";

// Lunr's published types leave these out.
type Clause = Omit<Lunr.Query.Clause, "wildcard"> & { presence: Lunr.Query.presence };
type MatchData = Lunr.MatchData & { add: (term: string, field: string, metadata: object) => void };
type Metadata = Record<string, Record<string, object>>;
type Attributes = Record<string, { boost?: number }>;
interface Saved {
  kvisl?: string;
  isBoosted?: boolean;
}
interface Internals {
  fields: string[];
  fieldVectors: object;
  pipeline: { runString: (text: string, metadata?: object) => string[] };
}

/** Keeps Lunr's syntax out of a word: `Leder-Jacke` is not two, `Kund:innen` no field and `Kund*innen` no pattern. */
function escapeWords(splitter: Splitter, query: string, fields: string[]): string {
  let [escaped, copied] = ["", 0];
  for (const { text, start, end, wordClass, parts } of splitter.analyze(query)) {
    const word = text.replace(/-(?!$)/g, "\\-");
    const isField = query.charAt(end) === ":" || fields.some((field) => text.startsWith(`${field}:`));
    escaped +=
      query.slice(copied, start) + (isField ? text : (wordClass ?? parts) ? word.replace(/[:*]/g, "\\:") : word);
    copied = end;
  }
  return escaped + query.slice(copied);
}

/** A pattern, or a term that is to bypass the pipeline, is looked up as it stands. */
function verbatim(term: string): QueryWord {
  return { start: 0, end: term.length, ways: [{ closeness: "written", groups: [{ label: term, terms: [term] }] }] };
}

/** Has the index search for each clause's words in all their ways. */
function adaptIndex(lunr: typeof Lunr, splitter: Splitter, index: Lunr.Index, isBoosted: boolean): Lunr.Index {
  const { fields: allFields, fieldVectors, pipeline } = index as unknown as Internals;
  const [query, search, toJSON] = [index.query.bind(index), index.search.bind(index), index.toJSON.bind(index)];
  const { REQUIRED, PROHIBITED, OPTIONAL } = lunr.Query.presence;
  const count = Object.keys(fieldVectors).length / allFields.length;

  function soughtIn(clause: Clause, onMatch: (result: Lunr.Index.Result, label: string) => void): Sought<string>[] {
    const { term, fields, boost, editDistance, usePipeline, presence } = clause;
    const prefix = /^[^*]+\*$/.test(term);
    const isAnalysed = prefix || (usePipeline && !term.includes("*"));
    let words = isAnalysed ? splitter.queryWords(prefix ? term.slice(0, -1) : term, { prefix }) : [verbatim(term)];
    if (usePipeline) words = processWords(words, (text) => pipeline.runString(text, { fields }));
    const find: Sought<string>["find"] = ({ term, isPrefix, isNear, label }) => {
      const options = { fields, usePipeline: false, ...(isNear && { editDistance }) };
      const results = query((own) => own.term(isPrefix ? `${term}*` : term, options));
      const scores: Scores<string> = new Map();
      for (const result of results) {
        scores.set(result.ref, result.score);
        onMatch(result, label);
      }
      return scores;
    };
    const [fuzzy, needsAllParts] = [Boolean(editDistance), presence !== OPTIONAL];
    return words.map((word, place) => {
      return { word, find, boost, fuzzy, needsAllParts, prefix: prefix && place === words.length - 1 };
    });
  }

  index.query = (build) => {
    const parsed = new lunr.Query(allFields);
    build.call(parsed, parsed);
    const matches = new Map<string, MatchData>();
    function addMatch({ ref, matchData }: Lunr.Index.Result, label: string): void {
      const own = matches.get(ref) ?? (new lunr.MatchData(undefined as never, "", {}) as MatchData);
      matches.set(ref, own);
      for (const [term, byField] of Object.entries(matchData.metadata as Metadata)) {
        const shown = shownAs(term, label);
        for (const [field, metadata] of Object.entries(byField)) {
          // A word's form, headword and stem all lie in one place.
          if (!(own.metadata as Metadata)[shown]?.[field]) own.add(shown, field, metadata);
        }
      }
    }

    const clauses = (parsed.clauses as unknown as Clause[]).map((clause) => ({
      presence: clause.presence,
      hits: soughtIn(clause, addMatch).map((word) => findWord(word, count)),
    }));
    const wanted = clauses.filter(({ presence }) => presence !== PROHIBITED);
    const everyText = () => new Map(query(() => undefined).map(({ ref }) => [ref, 0]));
    const scores =
      wanted.length > 0
        ? combine(
            wanted.flatMap(({ hits }) => hits),
            isBoosted,
          )
        : everyText();
    const results: Lunr.Index.Result[] = [];
    for (const [ref, score] of scores) {
      const allows = ({ presence, hits }: (typeof clauses)[number]) =>
        presence === OPTIONAL ||
        hits.length === 0 ||
        hits.every((hit) => hit.scores.has(ref)) === (presence === REQUIRED);
      const matchData = matches.get(ref) ?? new lunr.MatchData(undefined as never, "", {});
      if (clauses.every(allows)) results.push({ ref, score, matchData });
    }
    return results.sort((first, second) => second.score - first.score);
  };
  index.search = (text) => search(escapeWords(splitter, text, allFields));
  index.toJSON = (): Saved => ({ ...toJSON(), kvisl: splitter.modelId, isBoosted });
  return index;
}

/**
 * A Lunr plugin that finds compounds by their parts, and inflected words by their headwords. It replaces Lunr's
 * English steps, so use it before adding any of your own.
 *
 * ```js
 * const index = lunr(function () {
 *   this.use(kvislPlugin(lunr, splitter));
 *   this.field("text");
 * });
 * ```
 */
export function kvislPlugin(lunr: typeof Lunr, splitter: Splitter): (builder: Lunr.Builder) => void {
  checkSplitter(splitter);
  return (builder) => {
    builder.pipeline.reset();
    builder.searchPipeline.reset();
    // The owner's steps run here, where they can be given each term without its mark.
    const runOwnersSteps = builder.pipeline.run.bind(builder.pipeline);
    builder.pipeline.run = (tokens) => tokens;
    function tokenizer(field: unknown, metadata?: object): Lunr.Token[] {
      let index = 0;
      return processTokens(splitter.indexTerms([field].flat().join("\n")), (term, mark, { start, end }) => {
        const token = new lunr.Token(term, { ...metadata, position: [start, end - start], index: index++ });
        return runOwnersSteps([token]).map((result) => result.update((text) => mark + text));
      });
    }
    builder.tokenizer = tokenizer as typeof builder.tokenizer;

    const build = builder.build.bind(builder);
    builder.build = () => {
      const { _fields, _documents } = builder as unknown as Record<"_fields" | "_documents", Attributes>;
      const isBoosted = [_fields, _documents].flatMap((each) => Object.values(each)).some(({ boost }) => boost);
      return adaptIndex(lunr, splitter, build(), isBoosted);
    };
  };
}

/** Takes the place of `lunr.Index.load` for an index that was built with the plugin. */
export function loadIndex(lunr: typeof Lunr, splitter: Splitter, saved: object): Lunr.Index {
  checkSplitter(splitter);
  const { kvisl, isBoosted = false } = saved as Saved;
  checkSavedId(splitter, kvisl);
  return adaptIndex(lunr, splitter, lunr.Index.load(saved), isBoosted);
}
