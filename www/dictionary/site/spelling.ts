// Finds what a word that is not listed may be a misspelling of.

import type { load } from "kvisl/is/spelling";
import type { Answer, Dictionary } from "../lookup.js";
import { loadScript, once } from "./scripts.js";

/** From the speller's script. */
declare const Kvisl: { spelling: Record<string, { load: typeof load }> };

/** A spelling that the dictionary lists is worth offering at far lower odds than one that it does not. */
const LEAST_PROBABILITY = { listed: 0.02, unlisted: 0.2 };

export interface Offer {
  answer: Answer;
  /** The typed word is less likely than this one, so what its parts mean is beside the point. */
  isLikelier: boolean;
}

export function spellingOffers(script: string, language: string) {
  const loadSpeller = once(async () => {
    await loadScript(script);
    return (Kvisl.spelling[language] as { load: typeof load }).load();
  });

  return async (word: string, dictionary: Dictionary): Promise<Offer | undefined> => {
    const suggestions = (await loadSpeller()).suggest(word);
    const own = suggestions.find(({ text }) => text === word)?.probability ?? 0;
    let unlisted: Offer | undefined;
    for (const { text, probability } of suggestions) {
      if (text === word || probability < LEAST_PROBABILITY.listed) continue;
      const offer = { answer: await dictionary.lookUp(text), isLikelier: probability > own };
      if (["listed", "headword"].includes(offer.answer.by)) return offer;
      if (offer.isLikelier && probability >= LEAST_PROBABILITY.unlisted) unlisted ??= offer;
    }
    return unlisted;
  };
}
