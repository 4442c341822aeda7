// A word in the URL's fragment, which a browser never sends.

/** Browsers refuse to rewrite the address at the pace of typing. */
export const REWRITE_PAUSE_MS = 250;

export function escapeWord(word: string): string {
  return encodeURIComponent(word.replace(/\p{Surrogate}/gu, "\ufffd"));
}

/** Unlike decodeURIComponent, this reads a link that was cut off in the middle of an escape. */
export function unescapeWord(escaped: string): string {
  return new URLSearchParams(`word=${escaped.replace(/[&+]/g, encodeURIComponent)}`).get("word") ?? "";
}
