// Finds what a word that is not listed may be a misspelling of.

import type { load } from "kvisl/is/spelling";
import type { Answer, Dictionary } from "../lookup.js";
import { once } from "./once.js";
import { runScript, type Source } from "./source.js";

/** From the speller's script. */
declare const Kvisl: { spelling: Record<string, { load: typeof load }> };

/** A spelling that the dictionary lists is worth offering at far lower odds than one that it does not. */
const LEAST_PROBABILITY = { listed: 0.02, unlisted: 0.2 };

export interface Offer {
  answer: Answer;
  /** No spelling is likelier, not even the typed one, whose parts are then beside the point. */
  isLikeliest: boolean;
}

export function spellingOffers(source: Source, script: string, language: string) {
  const loadSpeller = once(async () => {
    await runScript(script);
    return (Kvisl.spelling[language] as { load: typeof load }).load();
  });

  return async (word: string, dictionary: Dictionary): Promise<Offer | undefined> => {
    await source.obtain(script, "needed");
    const suggestions = (await loadSpeller()).suggest(word);
    let unlisted: Offer | undefined;
    for (const { text, probability } of suggestions) {
      if (text === word || probability < LEAST_PROBABILITY.listed) continue;
      const offer = { answer: await dictionary.lookUp(text), isLikeliest: text === suggestions[0]?.text };
      if (["listed", "headword"].includes(offer.answer.by)) return offer;
      if (offer.isLikeliest && probability >= LEAST_PROBABILITY.unlisted) unlisted = offer;
    }
    return unlisted;
  };
}
