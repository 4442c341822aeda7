// Whether a word or a sentence is in another of the page's languages. Each vocabulary says how much of it it knows.

import type { Splitter } from "kvisl/is";
import { type Language, LANGUAGES } from "#languages";
import { loadQuietly } from "../models.js";

/** With this share of its letters in known words, a text is in its own language, and no other is downloaded. */
const FAMILIAR = 0.6;
/** Another language is offered if it knows this share. */
const CONVINCING = 0.8;
/** A shorter word is in too many vocabularies by chance. */
const LEAST_LETTERS = 4;

function knownShare(splitter: Splitter, words: string[]): number {
  const isKnown = (word: string) => splitter.split(word).wordClass !== undefined && !splitter.hasUnknownPart(word);
  return words.filter(isKnown).join("").length / words.join("").length;
}

export async function likelierLanguage(text: string, own: Language, splitter: Splitter): Promise<Language | undefined> {
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  if (words.join("").length < LEAST_LETTERS || knownShare(splitter, words) >= FAMILIAR) return undefined;
  const rivals = await Promise.all(
    LANGUAGES.filter((language) => language !== own).map(async (language) => {
      const rival = language.splitter && (await loadQuietly(language.splitter));
      return { language, share: rival ? knownShare(rival, words) : 0 };
    }),
  );
  const [best] = rivals.sort((one, other) => other.share - one.share);
  return best && best.share >= CONVINCING ? best.language : undefined;
}
