// Scores a term as MiniSearch does, but without the three objects that it makes for each document of each term.
// A word has several terms, so those would be most of a query's time.

import type { SearchOptions } from "minisearch";
import type SearchableMap from "minisearch/SearchableMap";
import { type Lookup, rarity, type Scores } from "./rank.js";
import { markOf, shownAs } from "./terms.js";

/** For each field's number, each document's number and how often it has the term. */
type Postings = Map<number, Map<number, number>>;

/** What MiniSearch shows to its subclasses. */
export interface Index {
  _options: { fields: string[]; searchOptions: SearchOptions };
  _index: SearchableMap<Postings>;
  _documentCount: number;
  _documentIds: Map<number, unknown>;
  _dirtCount: number;
  _fieldIds: Record<string, number>;
  _fieldLength: Map<number, number[]>;
  _avgFieldLength: number[];
  _storedFields: Map<number, Record<string, unknown>>;
}

/** The documents that have a word in one field. */
export type Match = [word: string, field: string, documents: Map<number, number>];

/** The index's terms that a look-up stands for, each with its weight. */
function* termsOf(
  { _index: terms }: Index,
  { term, isPrefix, isNear }: Lookup,
  { weights, fuzzy, maxFuzzy = Infinity }: SearchOptions,
): Generator<[string, Postings, number]> {
  if (isPrefix) {
    for (const [found, postings] of terms.atPrefix(term)) {
      const nearness = found.length / (found.length + 0.3 * (found.length - term.length));
      yield [found, postings, (weights?.prefix ?? 0.375) * nearness];
    }
  } else if (isNear) {
    const share = typeof fuzzy === "number" ? fuzzy : 0.2;
    const limit = share < 1 ? Math.min(maxFuzzy, Math.round(term.length * share)) : share;
    for (const [found, [postings, distance]] of terms.fuzzyGet(term, limit)) {
      const nearness = found.length / (found.length + distance);
      if (distance > 0 && !markOf(found)) yield [found, postings, (weights?.fuzzy ?? 0.45) * nearness];
    }
  } else {
    const postings = terms.get(term);
    if (postings) yield [term, postings, 1];
  }
}

/** Adds to `matches` where each term was found. */
export function scoresOf(index: Index, lookup: Lookup, options: SearchOptions, matches: Match[]): Scores<number> {
  const { fields = index._options.fields, boost = {}, boostDocument } = options;
  const { k, b, d } = options.bm25 as Required<SearchOptions>["bm25"];
  const scores: Scores<number> = new Map();
  for (const [term, postings, weight] of termsOf(index, lookup, options)) {
    const word = shownAs(term, lookup.label);
    for (const field of fields) {
      const fieldId = index._fieldIds[field] as number;
      let documents = postings.get(fieldId);
      if (!documents) continue;
      // A discarded document stays in the lists until they are vacuumed.
      if (index._dirtCount > 0) documents = new Map([...documents].filter(([id]) => index._documentIds.has(id)));
      matches.push([word, field, documents]);
      const fieldBoost = (Object.hasOwn(boost, field) && boost[field]) || 1;
      const factor = weight * fieldBoost * rarity(documents.size, index._documentCount);
      const perLength = (k * b) / (index._avgFieldLength[fieldId] as number);
      documents.forEach((count, id) => {
        const own = boostDocument ? boostDocument(index._documentIds.get(id), word, index._storedFields.get(id)) : 1;
        if (!own) return;
        const length = index._fieldLength.get(id)?.[fieldId] as number;
        const score = d + (count * (k + 1)) / (count + k * (1 - b) + perLength * length);
        scores.set(id, (scores.get(id) ?? 0) + own * factor * score);
      });
    }
  }
  return scores;
}
