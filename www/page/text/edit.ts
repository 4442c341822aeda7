// What changed between two versions of a text.

/** The stretch from `start` to `end` of the old text was replaced by one that is `growth` longer. */
export interface Edit {
  start: number;
  end: number;
  growth: number;
}

/** Nothing if most of the shorter text differs, so that it is another text. */
export function editBetween(old: string, text: string): Edit | undefined {
  const shortest = Math.min(old.length, text.length);
  let start = 0;
  while (start < shortest && old[start] === text[start]) start++;
  let tail = 0;
  while (start + tail < shortest && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return 2 * (start + tail) > shortest
    ? { start, end: old.length - tail, growth: text.length - old.length }
    : undefined;
}

/** Where an offset into the old text lies in the new one. */
export function follow(offset: number, { start, end, growth }: Edit): number {
  return offset >= end ? offset + growth : Math.min(offset, start);
}
