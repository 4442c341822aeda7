// Finds words where there is no splitter to do it.

import type { Part } from "kvisl/is";

export type FindWords = (text: string) => Part[];

/** For a language that has only a parser. Each word is one leaf. */
export const plainWords: FindWords = (text) =>
  Array.from(text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’-][\p{L}\p{M}\p{N}]+)*/gu), ({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
    kind: "word",
    lemma: word,
    confidence: 1,
  }));

/** For while a splitter is loading. */
export const noWords: FindWords = () => [];
