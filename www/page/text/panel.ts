// The panel beside or under a text, which shows either the chosen word or its sentence.

import type { Language } from "#languages";
import { byId, press } from "../../shared/dom.js";

const bar = byId("views");
const tabs = { word: byId("view-word"), sentence: byId("view-sentence") };
const fold = byId("fold");
let wantsSentence = false;

function setOpen(isOpen: boolean): void {
  fold.setAttribute("aria-expanded", String(isOpen));
  byId("panel").classList.toggle("folded", !isOpen);
}

export function openPanel(): void {
  setOpen(true);
}

/** For a button of the panel that is about to go, and would take the focus with it. */
export function holdFocus(): void {
  byId("views-content").focus({ preventScroll: true });
}

export function wantSentence(isWanted: boolean): void {
  wantsSentence = isWanted;
}

/** Offers the views that the language has models for, and gives the one to show. */
export function arrangePanel({ splitter, parser }: Language, isInText: boolean): keyof typeof tabs {
  const view = isInText && parser && (wantsSentence || !splitter) ? "sentence" : "word";
  bar.hidden = !isInText;
  // With no bar to open it by, a folded panel would hide its notice.
  if (!isInText) openPanel();
  tabs.word.hidden = !splitter;
  tabs.sentence.hidden = !parser;
  press(bar, tabs[view]);
  byId("panel").dataset.view = view;
  byId("views-content").scrollTop = 0;
  return view;
}

export function setUpPanel(onChange: () => void): void {
  for (const tab of Object.values(tabs)) {
    tab.addEventListener("click", () => {
      wantSentence(tab === tabs.sentence);
      openPanel();
      onChange();
    });
  }
  fold.addEventListener("click", () => {
    setOpen(fold.matches('[aria-expanded="false"]'));
  });
}
