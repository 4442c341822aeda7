// The public splitter, over the raw one in the wasm.

import type * as Glue from "../build/glue/splitter.js";
import { checkString, toBytes, toCount, toLimit, toStrings } from "./arguments.js";
import { CHUNK_UNITS, chunkAround, chunksOf } from "./chunks.js";
import { type Names, Records } from "./records.js";
import type { Alternative, Closeness, Lemma, OnnxLoadOptions, Part, QueryWord, Splitter, Token, Way } from "./types.js";

/** What every splitter build exports, once it is instantiated. */
export type Bindings = Pick<typeof Glue, "RawSplitter" | "maxTextLength" | "contextReach" | "names">;

const SOFT_HYPHEN = "\u00ad";

function leavesOf(part: Part): Part[] {
  return part.parts ? part.parts.flatMap(leavesOf) : [part];
}

export function createSplitter(bindings: Bindings, memory: WebAssembly.Memory, options: OnnxLoadOptions): Splitter {
  const maxLength = bindings.maxTextLength();
  const reach = bindings.contextReach();
  const keepWhole = toStrings(options.keepWhole ?? [], "keepWhole", maxLength);
  const splits = toStrings(options.splits ?? [], "splits", maxLength);
  const raw = new bindings.RawSplitter(LANGUAGE, toBytes(options.model, "model"), toBytes(options.network, "network"));
  try {
    for (const word of keepWhole) raw.keepWhole(word);
    for (const split of splits) raw.addSplit(split);
  } catch (error) {
    raw.free();
    throw error;
  }
  const records = new Records(memory, bindings.names() as Names);

  function send(word: string): void {
    checkString(word, "word", maxLength);
    records.write(raw.input(word.length), word);
  }

  /** Calls `read` for each piece, with where the input starts in the text, and the piece's own stretch of that input. */
  function inChunks(text: string, reach: number, read: (base: number, start: number, end: number) => void): void {
    checkString(text, "text", maxLength);
    for (const { start, end, outerStart, outerEnd } of chunksOf(text, reach)) {
      send(text.slice(outerStart, outerEnd));
      read(outerStart, start - outerStart, end - outerStart);
    }
  }

  function split(word: string): Part {
    checkString(word, "word", maxLength);
    records.writeCounted(raw.input(word.length + 2), word);
    return records.open(raw.split()).tree(word);
  }

  function lemmas(input: string, at?: number): Lemma[] {
    send(input);
    const lemmas: Lemma[] = [];
    for (records.open(raw.lemmas(at)); records.hasMore;) {
      const wordClass = records.wordClass();
      const lemma = records.string(input.slice(records.number(), records.number()));
      const probability = records.float();
      const grammar = records.list(() => records.string());
      lemmas.push({ lemma, ...(wordClass && { wordClass }), probability, ...(grammar.length > 0 && { grammar }) });
    }
    return lemmas;
  }

  function tokens(text: string, forIndex: boolean): Token[] {
    const tokens: Token[] = [];
    inChunks(text, reach, (base, from, to) => {
      for (records.open(raw.tokens(from, to, forIndex)); records.hasMore;) {
        const start = base + records.number();
        const end = base + records.number();
        tokens.push({ term: records.string(text.slice(start, end)), start, end, depth: records.number() });
      }
    });
    return tokens;
  }

  const readWay = (): Way => ({
    closeness: records.string() as Closeness,
    groups: records.list(() => ({ label: records.string(), terms: records.list(() => records.string()) })),
  });

  return {
    modelId: raw.modelId(),
    split,
    leaves: (word) => leavesOf(split(word)),

    splitMany(iterable) {
      const words = toStrings(iterable, "words", maxLength);
      const trees: Part[] = [];
      while (trees.length < words.length) {
        let end = trees.length;
        let units = 0;
        while (end < words.length && units < CHUNK_UNITS) units += (words[end++] as string).length + 2;
        const batch = words.slice(trees.length, end);
        let address = raw.input(units);
        for (const word of batch) address = records.writeCounted(address, word);
        records.open(raw.split());
        for (const word of batch) trees.push(records.tree(word));
      }
      return trees;
    },

    alternatives(word, settings) {
      const limit = toLimit(settings?.limit ?? 3);
      send(word);
      const readings: Alternative[] = [];
      for (records.open(raw.alternatives(limit)); records.hasMore;) {
        const probability = records.float();
        readings.push({ tree: records.tree(word), probability });
      }
      return readings;
    },

    lemmas: (word) => lemmas(word),

    lemmasAt(text, offset) {
      checkString(text, "text", maxLength);
      if (toCount(offset, "offset") >= text.length) return [];
      const { outerStart, outerEnd } = chunkAround(text, offset, reach);
      return lemmas(text.slice(outerStart, outerEnd), offset - outerStart);
    },

    hasUnknownPart(word) {
      send(word);
      return raw.hasUnknownPart();
    },

    head(word, isKnown) {
      if (typeof isKnown !== "function") throw new TypeError("isKnown must be a function");
      send(word);
      let head = records.open(raw.heads()).tree(word);
      // Everything is read first, since `isKnown` may call the splitter.
      const spellings: [start: number, spelling: string][] = [];
      while (records.hasMore) spellings.push([records.number(), records.string()]);
      const known = spellings.find(([, spelling]) => isKnown(spelling));
      if (!known) return undefined;
      while (head.parts && head.start < known[0]) head = head.parts[1];
      return head;
    },

    terms(word, settings) {
      send(word);
      const terms: string[] = [];
      for (records.open(raw.terms(Boolean(settings?.query))); records.hasMore;) terms.push(records.string());
      return terms;
    },

    analyze(text) {
      const trees: Part[] = [];
      inChunks(text, reach, (base, from, to) => {
        for (records.open(raw.analyze(from, to)); records.hasMore;) trees.push(records.tree(text, base));
      });
      return trees;
    },

    tokens: (text) => tokens(text, false),
    indexTerms: (text) => tokens(text, true),

    queryWords(query, settings) {
      checkString(query, "query", maxLength);
      send(query);
      const words: QueryWord[] = [];
      for (records.open(raw.queryWords(Boolean(settings?.prefix))); records.hasMore;) {
        words.push({
          start: records.number(),
          end: records.number(),
          ways: records.list(readWay) as QueryWord["ways"],
        });
      }
      return words;
    },

    hyphenate(text, settings) {
      const pieces: string[] = [];
      let copied = 0;
      inChunks(text, 0, (base) => {
        for (records.open(raw.softBreaks(base === 0, Boolean(settings?.plain))); records.hasMore;) {
          pieces.push(text.slice(copied, (copied = base + records.number())));
        }
      });
      pieces.push(text.slice(copied));
      return pieces.join(SOFT_HYPHEN);
    },
  };
}
