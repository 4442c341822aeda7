// Whether a word is misspelled.

import type { Speller } from "kvisl/is/spelling";
import type { Choice } from "../text/passage.js";

const LEAST_PROBABILITY = 0.2;
/** This many characters on each side hold the neighbours that bear on a word. */
const CONTEXT = 60;

/** A spelling that is likelier than the word's own, in its sentence if it has one. */
export function likelierSpelling(speller: Speller, { tree, sentence, isMended }: Choice): string | undefined {
  if (isMended) return undefined;
  const inSentence = ({ text, wordStart }: NonNullable<Choice["sentence"]>) => {
    const from = Math.max(0, wordStart - CONTEXT);
    return speller
      .suggestText(text.slice(from, wordStart + tree.text.length + CONTEXT), { limit: 1 })
      .find(({ start, text }) => from + start === wordStart && text === tree.text)?.suggestions;
  };
  const [best] = (sentence && inSentence(sentence)) ?? speller.suggest(tree.text, { limit: 1 });
  const isOther = best && best.text.normalize() !== tree.text.normalize();
  return isOther && best.probability >= LEAST_PROBABILITY ? best.text : undefined;
}
