// Keeps the search in the address, with one step of history for each word and none for each letter.

import { escapeWord, REWRITE_PAUSE_MS, unescapeWord } from "../../shared/fragment.js";

export const LONGEST_QUERY = 256;
/** A word that has stood for this long was a search of its own. */
const READING_MS = 1200;

export const fragmentFor = (word: string) => `#${escapeWord(word)}`;
const wordInAddress = () => unescapeWord(location.hash.slice(1));

/** `onNavigate` is called once a link, Back or Forward has put another word in the box. */
export function bindToAddress(box: HTMLInputElement, onNavigate: () => void): void {
  /** The word that is being typed, while the current step of history is still its to rewrite. */
  let draft: string | undefined;
  let typedAt = 0;
  let rewriteDue: number | undefined;

  function rewrite(): void {
    clearTimeout(rewriteDue);
    if (draft !== undefined) history.replaceState(null, "", fragmentFor(draft));
  }

  function endSearch(): void {
    rewrite();
    // An emptied box is no search, so the next word takes its step.
    if (draft) draft = undefined;
  }

  box.addEventListener("beforeinput", ({ timeStamp }) => {
    const replacesAll = box.selectionStart === 0 && box.selectionEnd === box.value.length;
    if (replacesAll || timeStamp - typedAt > READING_MS) endSearch();
  });
  box.addEventListener("input", ({ timeStamp }) => {
    const word = box.value.trim().slice(0, LONGEST_QUERY);
    if (draft === undefined && word === wordInAddress()) return;
    if (draft === undefined) history.pushState(null, "", fragmentFor(word));
    [draft, typedAt] = [word, timeStamp];
    clearTimeout(rewriteDue);
    rewriteDue = window.setTimeout(rewrite, REWRITE_PAUSE_MS);
  });
  box.addEventListener("blur", endSearch);
  box.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    endSearch();
  });
  addEventListener("hashchange", () => {
    draft = undefined;
    box.value = wordInAddress();
    onNavigate();
  });
  box.value ||= wordInAddress();
}
