// Cuts a long text into pieces for the wasm, which keeps its memory small.

/** A piece has about this many UTF-16 units. */
export const CHUNK_UNITS = 1 << 14;

/** What Rust counts as white space. JavaScript adds U+FEFF, which may stand inside a word, and lacks U+0085. */
const SPACE = /\p{White_Space}/u;

export interface Chunk {
  /** The words from here to `end` are the chunk's own. */
  start: number;
  end: number;
  /** With the neighbours that bear on those words. */
  outerStart: number;
  outerEnd: number;
}

/** Moves from `position` by steps of 1 or -1, past white space if `overSpace` is set, or else up to it. */
function skip(text: string, position: number, step: number, overSpace: boolean): number {
  const offset = step < 0 ? -1 : 0;
  while (text[position + offset] !== undefined && SPACE.test(text.charAt(position + offset)) === overSpace) {
    position += step;
  }
  return position;
}

function skipRuns(text: string, position: number, step: number, count: number): number {
  for (let run = 0; run < count; run++) position = skip(text, skip(text, position, step, true), step, false);
  return position;
}

/** With a margin of `reach` stretches without white space on each side. */
function withMargins(text: string, start: number, end: number, reach: number): Chunk {
  return { start, end, outerStart: skipRuns(text, start, -1, reach), outerEnd: skipRuns(text, end, 1, reach) };
}

/** Each ends at white space. */
export function* chunksOf(text: string, reach: number): Generator<Chunk> {
  for (let start = 0; start < text.length;) {
    const end = skip(text, Math.min(start + CHUNK_UNITS, text.length), 1, false);
    yield withMargins(text, start, end, reach);
    start = end;
  }
}

/** From white space to white space. */
export function chunkAround(text: string, position: number, reach: number): Chunk {
  return withMargins(text, skip(text, position, -1, false), skip(text, position, 1, false), reach);
}
