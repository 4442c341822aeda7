// One word: its tree, its readings, what is offered in its place, and the buttons under it.

import { defineTree, type KvislTreeElement } from "kvisl/element-core";
import type { Splitter } from "kvisl/is";
import { type Language, LANGUAGES } from "#languages";
import type { Address } from "../address.js";
import { byId } from "../../shared/dom.js";
import { loadOnce } from "../models.js";
import type { Choice } from "../text/passage.js";
import { setUpActions } from "./actions.js";
import { type Responses, showOffers, withdrawOffers } from "./offers.js";
import { showReadings } from "./readings.js";

export interface Subject {
  choice: Choice;
  language: Language;
  splitter: Splitter;
  /** False for the page's own examples. */
  isOwn: boolean;
  /** The reading to start with, if not the likeliest. */
  cuts?: string;
}

const result = byId("result");
const view = byId<KvislTreeElement>("tree");
const spoken = byId("spoken");
let shown: Address | undefined;

/** Calls `onReading` at once, and whenever the visitor picks another. */
export function showWord(subject: Subject, responses: Responses & { onReading: (address: Address) => void }): void {
  const { choice, language, splitter } = subject;
  const { sentence, isMended } = choice;
  const word = choice.tree.text;
  result.hidden = false;
  view.lang = spoken.lang = language.tag;
  showOffers(subject, responses);
  showReadings(subject, (tree, cuts) => {
    view.tree = tree;
    if (sentence && !isMended && tree === choice.tree)
      view.lemmas = splitter.lemmasAt(sentence.text, sentence.wordStart);
    shown = { language, word, cuts };
    responses.onReading(shown);
  });
  spoken.textContent = splitter
    .leaves(word)
    .map((leaf) => leaf.text)
    .join(", ");
}

export function hideWord(): void {
  result.hidden = true;
  view.tree = shown = undefined;
  spoken.textContent = "";
  withdrawOffers();
}

export function shownCuts(): string | undefined {
  return shown?.cuts;
}

defineTree(
  Object.fromEntries(LANGUAGES.flatMap(({ tag, splitter }) => (splitter ? [[tag, () => loadOnce(splitter)]] : []))),
);
setUpActions(view, () => shown);
