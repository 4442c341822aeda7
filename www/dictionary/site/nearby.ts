import { inOrder } from "../alphabet.js";
import { lowered } from "../typing.js";

export const NEARBY_COUNT = 14;

/** The page that a printed dictionary would be open at: the headwords from the first that starts most like the word. */
export function nearby(word: string, neighbours: string[], alphabet: string[]): string[] {
  const headwords = inOrder(neighbours, alphabet);
  const wanted = lowered(word);
  let [first, shared] = [0, 0];
  for (const [index, headword] of headwords.map(lowered).entries()) {
    while (shared < wanted.length && headword.startsWith(wanted.slice(0, shared + 1)))
      [first, shared] = [index, shared + 1];
  }
  const start = Math.max(0, Math.min(first, headwords.length - NEARBY_COUNT));
  return headwords.slice(start, start + NEARBY_COUNT);
}
