// Where a text's sentences and blocks end.

/** A block is from one to two times this long, unless it is the last. */
const BLOCK_LENGTH = 1500;
/** A full stop ends no sentence before a small letter, or after one letter or a day's number. */
const SENTENCE_END = /\n|(?:[!?…]|(?<!(?:^|[\s.])(?:\p{L}|\d\d?))\.)["'“”»«)\]]*[^\S\n]+(?=["'„“«»([]?\p{Lu})/gu;

/** Best first. The last is for a text without spaces, and keeps surrogate pairs and accents whole. */
const BLOCK_ENDS = [/\n/, new RegExp(SENTENCE_END.source, "u"), /\s/, /(?=[^\p{M}\p{Surrogate}])/u];

export function* blocksOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    let end = text.length;
    if (end - start > 2 * BLOCK_LENGTH) {
      const from = start + BLOCK_LENGTH;
      const stretch = text.slice(from, from + BLOCK_LENGTH);
      const match = BLOCK_ENDS.map((pattern) => pattern.exec(stretch)).find(Boolean);
      end = from + (match ? match.index + match[0].length : 0);
    }
    yield text.slice(start, end);
    start = end;
  }
}

export function sentenceAround(text: string, offset: number): { start: number; end: number } {
  const ends = Array.from(text.matchAll(SENTENCE_END), (match) => match.index + match[0].length);
  return {
    start: ends.filter((end) => end <= offset).pop() ?? 0,
    end: ends.find((end) => end > offset) ?? text.length,
  };
}
