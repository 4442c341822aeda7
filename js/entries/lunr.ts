import type Lunr from "lunr";
import { checkSplitter, isMarked, markWhole, queryWords, wholeWordBonuses } from "../search.js";
import type { Splitter } from "../types.js";

// Lunr's published types leave these out.
type Token = Lunr.Token & { metadata: { depth?: number } };
type Clause = Lunr.Query.Clause & { presence: Lunr.Query.presence };
interface IndexInternals {
  invertedIndex: Record<string, unknown>;
  pipeline: { runString: (text: string, metadata?: object) => string[] };
}

/** An array is one field with several values. */
function textOf(field: unknown): string {
  return ([field].flat() as (string | null | undefined)[]).join(" ");
}

/** Has the index search for each word as typed or by its headword, and rank whole words first. */
function adaptIndex(lunr: typeof Lunr, splitter: Splitter, index: Lunr.Index): Lunr.Index {
  const { pipeline, invertedIndex } = index as unknown as IndexInternals;
  const runOwnersSteps = pipeline.runString.bind(pipeline);
  const search = index.query.bind(index);

  pipeline.runString = (text, metadata) => {
    if (text.includes(lunr.Query.wildcard as unknown as string)) return [text];
    const terms = queryWords(splitter, text)
      .flat()
      .flatMap((term) => runOwnersSteps(term, metadata));
    // Lunr gives up on a required word as soon as one of its spellings is missing from the index.
    const indexed = terms.filter((term) => term in invertedIndex);
    return indexed.length > 0 ? indexed : terms.slice(0, 1);
  };

  index.query = (build) => {
    let clauses: Clause[] = [];
    const results = search((query) => {
      build.call(query, query);
      // Copies, because Lunr overwrites each clause's term as it searches.
      clauses = (query.clauses as Clause[]).map((clause) => ({ ...clause }));
    });
    const words = clauses.filter(
      ({ usePipeline, presence }) => usePipeline && presence !== lunr.Query.presence.PROHIBITED,
    );
    const bonuses = wholeWordBonuses(
      words.map((clause) => {
        const { term, fields } = clause;
        const marked = pipeline.runString(term, { fields }).map(markWhole);
        const whole = marked.flatMap((term) => search((query) => query.term(term, { fields, usePipeline: false })));
        return {
          scores: search((query) => query.clause({ ...clause })).map(({ score }) => score),
          whole: new Set(whole.map(({ ref }) => ref)),
        };
      }),
    );
    for (const result of results) {
      result.score += bonuses.get(result.ref) ?? 0;
      // A wildcard or an edit distance can stray onto marked terms.
      const { metadata } = result.matchData;
      for (const term of Object.keys(metadata).filter(isMarked)) Reflect.deleteProperty(metadata, term);
    }
    return results.sort((first, second) => second.score - first.score);
  };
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
    const tokenizer = (field: unknown, metadata?: object) =>
      splitter
        .tokens(textOf(field))
        .map(
          ({ term, start, end, depth }, index) =>
            new lunr.Token(term, { ...metadata, position: [start, end - start], index, depth }),
        );
    builder.tokenizer = tokenizer as typeof builder.tokenizer;

    // Whole words are marked after the owner's own steps, such as a stop word filter, have seen them.
    const runOwnersSteps = builder.pipeline.run.bind(builder.pipeline);
    builder.pipeline.run = (tokens) =>
      (runOwnersSteps(tokens) as Token[]).flatMap((token) =>
        token.metadata.depth === 0 ? [token, token.clone(markWhole)] : [token],
      );

    const build = builder.build.bind(builder);
    builder.build = () => adaptIndex(lunr, splitter, build());
  };
}

/** Takes the place of `lunr.Index.load` for an index that was built with the plugin. */
export function loadIndex(lunr: typeof Lunr, splitter: Splitter, saved: object): Lunr.Index {
  checkSplitter(splitter);
  return adaptIndex(lunr, splitter, lunr.Index.load(saved));
}
