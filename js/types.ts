/** A headword's part of speech. */
export type WordClass =
  | "noun"
  | "name"
  | "adjective"
  | "verb"
  | "adverb"
  | "pronoun"
  | "numeral"
  | "preposition"
  | "conjunction"
  | "interjection"
  | "article"
  | "particle";

/** A node of a word's tree. It is a plain object, with nothing to free. */
export interface Part {
  /** The caller's own characters: `input.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  kind: "word" | "prefix" | "suffix";
  /** The headword: `raforka` for `raforku`. */
  lemma: string;
  wordClass?: WordClass;
  /** The linking letters or hyphen that end `text`. */
  link?: string;
  /** The probability that this node's split, or its having none, is right. */
  confidence: number;
  /** A compound only by origin. Search terms stop here. */
  opaque?: true;
  /** The modifier and the head, whose texts join to `text`. */
  parts?: [Part, Part];
}

export interface Alternative {
  tree: Part;
  /** The probability of the whole tree. */
  probability: number;
}

export interface Lemma {
  lemma: string;
  wordClass?: WordClass;
  /** The probability that the word, on its own, has this headword and class. */
  probability: number;
  /** Each slot that the form can fill, as Universal Dependencies features: `"Case=Acc|Number=Sing"`. */
  grammar?: string[];
}

/** An index term and the stretch of text that gave it. */
export interface Token {
  term: string;
  start: number;
  end: number;
  /** 0 for a whole word, 1 for its modifier and head, and so on. */
  depth: number;
}

/** How close a match is, closest first. */
export type Closeness = "written" | "headword" | "related" | "parts" | "completion" | "unfinished";

/** Index terms, of which a text needs one. A term that ends in `*` is a prefix. */
export interface TermGroup {
  /** The word that they stand for, in lowercase. */
  label: string;
  terms: string[];
}

/** One way to match a word of a query. A text with only some of its groups is a partial match, unless the word is unfinished. */
export interface Way {
  closeness: Closeness;
  groups: TermGroup[];
}

export interface QueryWord {
  start: number;
  end: number;
  /** A text needs one of these. The first is the word as it was typed. */
  ways: [Way, ...Way[]];
}

/** Splits the words of one language. Every method is synchronous, and may be passed around on its own. */
export interface Splitter {
  /** Changes whenever a text would get other terms: with the model, the overrides or the release. */
  readonly modelId: string;
  /** The tree of one word. What is no word of the language comes back as one unchanged leaf. */
  split: (word: string) => Part;
  splitMany: (words: Iterable<string>) => Part[];
  /** The full split, as subword tokens. */
  leaves: (word: string) => Part[];
  /** Up to `limit` readings, 3 by default, likeliest first. The first is what `split` gives. */
  alternatives: (word: string, options?: { limit?: number }) => Alternative[];
  /** One tree for each word, number and address, with offsets into the text. Headwords follow the sentence. */
  analyze: (text: string) => Part[];
  /** The headwords that a form may belong to, likeliest first, each with its grammar. */
  lemmas: (word: string) => Lemma[];
  /** The same for the word at an offset of a text, as its sentence has it. Empty between words. */
  lemmasAt: (text: string, offset: number) => Lemma[];
  /** True if the vocabulary lacks one of the word's smallest parts, so that the word is rare, foreign or misspelled. */
  hasUnknownPart: (word: string) => boolean;
  /** The largest head, the word itself included, whose lowercase text or headword `isKnown` accepts. */
  head: (word: string, isKnown: (spelling: string) => unknown) => Part | undefined;
  /** Lowercase index terms: the word, its content parts and their headwords. For a query: the word and its headword. */
  terms: (word: string, options?: { query?: boolean }) => string[];
  /** The terms of every word of a text, with their places, to highlight by. */
  tokens: (text: string) => Token[];
  /** What to index for `queryWords`: each word as written, `=` and its headword, and `~` and each part's stem. */
  indexTerms: (text: string) => Token[];
  /** The ways to match each word of a query against those terms. With `prefix`, a word may be unfinished. */
  queryWords: (query: string, options?: { prefix?: boolean }) => QueryWord[];
  /** The text with a soft hyphen at each compound boundary. Markup, paths and code are left alone, unless it is `plain`. */
  hyphenate: (text: string, options?: { plain?: boolean }) => string;
}

export type Bytes = ArrayBuffer | ArrayBufferView;

export interface LoadOptions {
  /** Where the wasm is, its bytes, or the compiled module. By default, the file that ships beside this script. */
  wasm?: string | URL | Bytes | WebAssembly.Module;
  /** The bytes of a packed model file, to use in place of the embedded model. */
  model?: Bytes;
  /** Words never to split, also when inflected or inside a longer compound. */
  keepWhole?: Iterable<string>;
  /** Your own splits, such as `heims|enda`. They too apply when inflected or inside a longer compound. */
  splits?: Iterable<string>;
}

export interface OnnxLoadOptions extends LoadOptions {
  /** The bytes of an ONNX network, to run in place of the embedded one. */
  network?: Bytes;
}
