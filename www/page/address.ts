// The word in the URL's fragment, which a browser never sends: #word, or #tag/word for another than the default
// language, and then ?cuts=5 for another than the likeliest reading.

import { type Language, LANGUAGES } from "#languages";
import { escapeWord, REWRITE_PAUSE_MS, unescapeWord } from "../shared/fragment.js";
import { recall } from "../shared/storage.js";
import { DEFAULT_LANGUAGE, tagged } from "./languages.js";

export interface Address {
  language: Language;
  word: string;
  /** As `cutsOf` gives them. */
  cuts?: string;
}

let pending: number | undefined;

export function readAddress(): Address {
  const [fragment = "", cuts] = location.hash.slice(1).split(/\?cuts=([\d.]+)$/);
  if (!fragment) return { language: tagged(recall("language")) ?? DEFAULT_LANGUAGE, word: "" };
  const named = LANGUAGES.find(({ tag }) => fragment.startsWith(`${tag}/`));
  const word = unescapeWord(named ? fragment.slice(named.tag.length + 1) : fragment);
  return { language: named ?? DEFAULT_LANGUAGE, word, cuts };
}

export function linkTo({ language, word, cuts }: Address): string {
  const url = new URL(location.href);
  const prefix = language === DEFAULT_LANGUAGE ? "" : `${language.tag}/`;
  url.hash = prefix + escapeWord(word) + (cuts ? `?cuts=${cuts}` : "");
  return url.href;
}

export function writeAddress(address: Address): void {
  clearTimeout(pending);
  pending = window.setTimeout(() => {
    const link = linkTo(address);
    if (link !== location.href) history.replaceState(null, "", link);
  }, REWRITE_PAUSE_MS);
}

/** Calls back when the visitor follows a link to another word, or goes back to one. */
export function watchAddress(onChange: (address: Address) => void): void {
  addEventListener("hashchange", () => {
    clearTimeout(pending);
    onChange(readAddress());
  });
}
