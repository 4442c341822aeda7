import type { Alternative, Bytes, LoadOptions } from "./types.js";

export type { Alternative, Bytes, Part } from "./types.js";

/** One thing that a typed word may stand for. */
export interface Suggestion {
  /** With the capitals of the typed word. It may be several words, as in `a lot`. */
  text: string;
  probability: number;
}

/** A word of a text, and what it may stand for. */
export interface SpelledWord {
  /** The caller's own characters: `input.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  suggestions: Suggestion[];
}

export interface SuggestOptions {
  /** The most suggestions for one word: 5 by default, and never more than 20. */
  limit?: number;
}

/**
 * Suggests spellings in one language. Every method is synchronous, and may be passed around on its own.
 *
 * Suggestions come likeliest first, and their probabilities sum to at most 1. The word itself competes with the others,
 * so a word that looks right is its own first suggestion.
 */
export interface Speller {
  /** Changes with the model. */
  readonly modelId: string;
  /** The spellings of a word on its own, such as a search query. A blank has none. */
  suggest: (word: string, options?: SuggestOptions) => Suggestion[];
  /** The spellings of each token of a sentence, in the light of its neighbours. Punctuation marks are tokens too. */
  suggestTokens: (tokens: Iterable<string>, options?: SuggestOptions) => Suggestion[][];
  /** The same for each word, number and address of running text. */
  suggestText: (text: string, options?: SuggestOptions) => SpelledWord[];
  /** The tree of each spelling of a word. Offsets count from the start of that spelling, which is `tree.text`. */
  readings: (word: string, options?: SuggestOptions) => Alternative[];
}

export interface SpellerOptions extends Pick<LoadOptions, "wasm"> {
  /** The bytes of a spelling model file, to use in place of the embedded one. */
  model?: Bytes;
  /** The bytes of a splitter's model file, to use in place of the embedded one. */
  splitter?: Bytes;
}
