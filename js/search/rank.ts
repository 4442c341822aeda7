// Ranks the texts of any library's index for a query. The library scores each term, and this combines the scores.

import type { Closeness, QueryWord, TermGroup, Way } from "../types.js";

export type Scores<Id> = Map<Id, number>;

/** A search for one term of the index. */
export interface Lookup {
  term: string;
  /** Any term that starts so will do. */
  isPrefix: boolean;
  /** Any term that is spelled nearly so will do. */
  isNear: boolean;
  /** The word that the term stands for. */
  label: string;
}

/** A word of a query, with what the library's options say of it. */
export interface Sought<Id> {
  word: QueryWord;
  find: (lookup: Lookup) => Scores<Id>;
  prefix?: boolean;
  fuzzy?: boolean;
  boost?: number;
  /** A text with only some of the word's parts does not count. */
  needsAllParts?: boolean;
}

/** The texts that one word finds. */
export interface WordHits<Id> {
  scores: Scores<Id>;
  /** For each kind of match, closest first, the texts that have all of its groups. */
  complete: Scores<Id>[];
  /** False for an article, a preposition and the like. */
  isContent: boolean;
}

/** A closer match also scores for the looser ones, so these are what it adds. */
const WEIGHTS: Record<Closeness, number> = {
  written: 0.15,
  headword: 0.5,
  related: 1,
  parts: 1,
  completion: 1,
  unfinished: 0.25,
};

/** BM25's weight for a term that this many of the texts have. */
export function rarity(texts: number, count: number): number {
  return Math.log(1 + (Math.max(count - texts, 0) + 0.5) / (texts + 0.5));
}

function addTo<Id>(totals: Scores<Id>, scores: Scores<Id>, weight: number): void {
  scores.forEach((score, id) => totals.set(id, (totals.get(id) ?? 0) + weight * score));
}

/** Scores several terms as if they were one: a rare form of a common word must not count as a rare word. */
function blend<Id>(lists: Scores<Id>[], count: number): Scores<Id> {
  const found = lists.filter(({ size }) => size > 0);
  if (found.length < 2) return found[0] ?? new Map<Id, number>();
  const blended = new Map<Id, number>();
  for (const scores of found) {
    const own = rarity(scores.size, count);
    scores.forEach((score, id) => blended.set(id, Math.max(blended.get(id) ?? 0, score / own)));
  }
  const shared = rarity(blended.size, count);
  blended.forEach((score, id) => blended.set(id, score * shared));
  return blended;
}

function intersection<Id>(lists: Scores<Id>[]): Scores<Id> {
  const [shortest = new Map<Id, number>(), ...others] = [...lists].sort((one, other) => one.size - other.size);
  return others.length === 0 ? shortest : new Map([...shortest].filter(([id]) => others.every((list) => list.has(id))));
}

export const needsPrefix = ({ closeness }: Way) => closeness === "completion" || closeness === "unfinished";

/** The ways to try, closest first, each with its weight. */
function attemptsOf({ ways: [written, ...others] }: QueryWord, isContent: boolean, prefix: boolean, fuzzy: boolean) {
  const attempt = (way: Way) => ({ way, weight: WEIGHTS[way.closeness], isNear: false });
  const finished = others.filter((way) => !needsPrefix(way)).map(attempt);
  const asWritten = { ...attempt(written), ...(!isContent && { weight: 1 }) };
  return [
    // The stretches of a hyphenated word, each on its own, are no closer than its parts.
    ...(written.groups.length === 1 ? [asWritten, ...finished] : [...finished, asWritten]),
    ...(fuzzy ? [{ ...asWritten, weight: 1, isNear: true }] : []),
    ...(prefix ? others.filter(needsPrefix).map(attempt) : []),
  ];
}

/** `count` is the number of texts in the index. */
export function findWord<Id>(sought: Sought<Id>, count: number): WordHits<Id> {
  const { word, find, prefix = false, fuzzy = false, boost = 1, needsAllParts = false } = sought;
  const found = new Map<string, Scores<Id>>();
  function findGroup({ label, terms }: TermGroup, isNear: boolean): Scores<Id> {
    const lists = terms.map((text) => {
      const [isPrefix, key] = [text.endsWith("*"), isNear ? `${text}?` : text];
      const scores = found.get(key) ?? find({ term: isPrefix ? text.slice(0, -1) : text, isPrefix, isNear, label });
      found.set(key, scores);
      return scores;
    });
    return blend(lists, count);
  }

  const isContent = word.ways.some(({ closeness }) => closeness === "related");
  const hits: WordHits<Id> = { scores: new Map(), complete: [], isContent };
  for (const { way, weight, isNear } of attemptsOf(word, isContent, prefix, fuzzy)) {
    const lists = way.groups.map((group) => findGroup(group, isNear));
    const complete = intersection(lists);
    // The last letters of an unfinished word say nothing alone.
    for (const scores of needsPrefix(way) ? [complete] : lists) addTo(hits.scores, scores, weight * boost);
    hits.complete.push(complete);
  }
  if (needsAllParts) {
    for (const id of hits.scores.keys()) if (!hits.complete.some((texts) => texts.has(id))) hits.scores.delete(id);
  }
  return hits;
}

/**
 * For a query of one word, a closer match ranks above a looser one. No weight would do that, since BM25 can favour a
 * short text over a long one by any factor.
 */
function inTiers<Id>({ scores, complete }: WordHits<Id>): Scores<Id> {
  let best = 0;
  for (const score of scores.values()) best = Math.max(best, score);
  const tiered = new Map<Id, number>();
  for (const [id, score] of scores) {
    const tier = complete.findIndex((texts) => texts.has(id));
    tiered.set(id, tier < 0 ? score : score + best * (complete.length - tier));
  }
  return tiered;
}

/**
 * Adds up the scores of each text that any word finds, and favours those that more content words find. Where the
 * owner has boosted fields or texts, no tier overrules that.
 */
export function combine<Id>(words: WordHits<Id>[], isBoosted = false): Scores<Id> {
  if (words.length === 1 && !isBoosted) return inTiers(words[0] as WordHits<Id>);
  const [totals, counts] = [new Map<Id, number>(), new Map<Id, number>()];
  for (const { scores, isContent } of words) {
    addTo(totals, scores, 1);
    if (isContent) for (const id of scores.keys()) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  counts.forEach((count, id) => count > 1 && totals.set(id, (totals.get(id) ?? 0) * Math.sqrt(count)));
  return totals;
}
