// Joins the box, the language switch and the address to the views.

import type { Splitter } from "kvisl/is";
import type { Language } from "#languages";
import { type Address, readAddress, watchAddress, writeAddress } from "./address.js";
import { byId } from "../shared/dom.js";
import { openingExample, showExamples } from "./examples.js";
import { DEFAULT_LANGUAGE, tagged } from "./languages.js";
import { setUpLocale } from "./locale.js";
import { atHand } from "./models.js";
import { Notice } from "./notice.js";
import { setUpOffline } from "./offline/client.js";
import { hideSentence, showSentence } from "./sentence/view.js";
import { remember } from "../shared/storage.js";
import { arrangePanel, openPanel, setUpPanel, wantSentence } from "./text/panel.js";
import {
  type Choice,
  chooseAt,
  hidePassage,
  type Place,
  placeInPassage,
  revealChoice,
  showPassage,
} from "./text/passage.js";
import { noWords, plainWords } from "./text/words.js";
import { recallVisit, rememberOnLeaving } from "./visit.js";
import { hideWord, shownCuts, showWord } from "./word/view.js";

/** The splitter leaves anything longer whole, and it would make a poor link. */
const LONGEST_WORD = 256;
/** From this many characters, a text is redrawn at a pause in the typing and not at each key. */
const LONG_TEXT = 1000;
const PAUSE_MS = 200;

const box = byId("text", HTMLTextAreaElement);
const languageSwitch = byId("language", HTMLSelectElement);
const notice = new Notice("notice");
let language = DEFAULT_LANGUAGE;
/** True while the box holds what an example's button put there. */
let holdsExample = false;
/** What a link or a reload asked for, until there is a splitter to show it with. */
let awaited: { cuts?: string; place?: Place } = {};
let choice: Choice | undefined;
let pause: number | undefined;

const isReading = () => document.body.matches(".reading");
const textInBox = () => box.value.trim() || openingExample(language);

function showChoice(): void {
  const splitter = language.splitter && atHand(language.splitter);
  const view = arrangePanel(language, isReading() && choice !== undefined);
  const isTooLong = choice !== undefined && choice.tree.text.length > LONGEST_WORD;
  notice.say(isTooLong ? "tooLong" : undefined);
  if (choice && view === "sentence") showSentence(choice, language, chooseFromSentence);
  else hideSentence();
  if (choice && splitter && view === "word" && !isTooLong) {
    const isOwn = box.value.trim() !== "" && !holdsExample;
    showWord({ choice, language, splitter, isOwn, cuts: awaited.cuts }, { respell, switchTo, onReading });
  } else {
    hideWord();
    if (choice) writeAddress({ language, word: "" });
  }
}

function onReading(address: Address): void {
  writeAddress(box.value.trim() || address.cuts ? address : { language, word: "" });
}

function onChoose(chosen: Choice | undefined): void {
  choice = chosen;
  showChoice();
}

function chooseFromSentence(offset: number): void {
  wantSentence(false);
  chooseAt(offset);
}

/** A passage keeps its text, and only the tree follows. */
function respell(spelling: string): void {
  const splitter = language.splitter && atHand(language.splitter);
  if (isReading() && splitter) onChoose({ tree: splitter.split(spelling), sentence: choice?.sentence, isMended: true });
  else enter(spelling, false);
}

function showText(splitter?: Splitter): void {
  const text = textInBox();
  const words = text.length > LONG_TEXT ? undefined : splitter?.analyze(text);
  document.body.classList.toggle("reading", !words || words.length > 1);
  if (isReading()) {
    showPassage({ text, lang: language.tag, findWords: splitter?.analyze ?? plainWords, onChoose }, awaited.place);
  } else {
    hidePassage();
    onChoose(splitter && { tree: splitter.split(words?.[0]?.text ?? text) });
  }
  awaited = {};
}

function update(): void {
  clearTimeout(pause);
  if (!language.splitter) {
    showText();
    return;
  }
  if (!atHand(language.splitter)) {
    // Nothing of another language stays up meanwhile, but a text can be read.
    if (isReading()) showPassage({ text: textInBox(), lang: language.tag, findWords: noWords, onChoose });
    else onChoose(undefined);
  }
  notice.whenLoaded(language.splitter, "loadFailed", showText);
}

function enter(text: string, isExample: boolean): void {
  box.value = text;
  holdsExample = isExample;
  update();
}

function setLanguage(chosen: Language): void {
  language = chosen;
  box.lang = languageSwitch.value = language.tag;
  showExamples(language, (example) => {
    awaited = {};
    wantSentence(example === language.examples.sentence);
    openPanel();
    enter(example, true);
  });
}

/** The visitor's own text stays. An example belongs to the language that is being left. */
function switchTo(chosen: Language): void {
  remember("language", chosen.tag);
  setLanguage(chosen);
  if (holdsExample) enter("", false);
  else update();
}

function open(chosen: Language, text: string, wanted: typeof awaited): void {
  setLanguage(chosen);
  awaited = wanted;
  enter(text, false);
}

setUpLocale();
setUpPanel(() => {
  showChoice();
  revealChoice();
});
setUpOffline();
watchAddress(({ language, word, cuts }) => {
  open(language, word, { cuts });
});
rememberOnLeaving(() => ({
  tag: language.tag,
  text: box.value,
  cuts: shownCuts(),
  place: placeInPassage(),
  ...awaited,
}));

box.addEventListener("input", () => {
  holdsExample = false;
  awaited = {};
  clearTimeout(pause);
  if (box.value.length < LONG_TEXT) update();
  else pause = window.setTimeout(update, PAUSE_MS);
});
box.addEventListener("keydown", (event) => {
  // After one word, Enter is a habit from search boxes and not a wish for a new line.
  if (event.key === "Enter" && !event.isComposing && !isReading()) event.preventDefault();
});
languageSwitch.addEventListener("change", () => {
  switchTo(tagged(languageSwitch.value) ?? language);
});

const visit = recallVisit();
const address = readAddress();
// What was typed or chosen while this script was on its way is kept.
const early = languageSwitch.selectedIndex > 0 ? languageSwitch.value : undefined;
open(tagged(early ?? visit?.tag) ?? address.language, box.value || (visit?.text ?? address.word), {
  cuts: (visit ?? address).cuts,
  place: visit?.place,
});
