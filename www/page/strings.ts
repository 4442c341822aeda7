// The interface's words. An element names its own in `data-text` or `data-label`, or has them in `data-en` and `data-is`.

import { create } from "../shared/dom.js";

const ENGLISH = {
  heading: "See how a word is built",
  prompt: "Type a word or paste a text",
  language: "Language",
  darkTheme: "Dark theme",
  examples: "Examples",
  tryThese: "Try",
  aSentence: "a sentence",
  aText: "a whole text",
  chooseWord: "Choose any word.",
  word: "Word",
  sentence: "Sentence",
  otherLanguage: "Another language:",
  storeAll: "Store all languages for offline use",
  storing: "Storing…",
  stored: "Everything is stored.",
  storeFailed: "Not everything could be stored.",
  result: "Result",
  readings: "Readings",
  tooLong: "That is too long to be a word.",
  loading: "Loading…",
  loadFailed: "The splitter could not be loaded.",
  retry: "Try again",
  checkSpelling: "Check spelling",
  didYouMean: "Did you mean",
  noOtherSpelling: "No likelier spelling was found.",
  spellerFailed: "The speller could not be loaded.",
  copyLink: "Copy link",
  copyBrackets: "Copy brackets",
  copyJson: "Copy JSON",
  saveSvg: "Save as SVG",
  copied: "Copied.",
  copyFailed: "The browser did not allow copying.",
  allowForTypos: "Allow for misspellings",
  sentenceTooLong: "That is too long to draw. Try one sentence of up to 150 words.",
  parserFailed: "The parser could not be loaded.",
  privacy: "Runs on your device, also offline. What you type is sent nowhere.",
  dictionary: "Example dictionary",
  credits: "Credits and licences",
};

export type Phrase = keyof typeof ENGLISH;

const ICELANDIC: Record<Phrase, string> = {
  heading: "Sjáðu hvernig orð eru sett saman",
  prompt: "Sláðu inn orð eða límdu inn texta",
  language: "Tungumál",
  darkTheme: "Dökkt útlit",
  examples: "Dæmi",
  tryThese: "Dæmi:",
  aSentence: "setning",
  aText: "heill texti",
  chooseWord: "Veldu hvaða orð sem er.",
  word: "Orð",
  sentence: "Setning",
  otherLanguage: "Annað tungumál:",
  storeAll: "Vista öll tungumál til notkunar án nets",
  storing: "Vista…",
  stored: "Allt er vistað.",
  storeFailed: "Ekki tókst að vista allt.",
  result: "Niðurstaða",
  readings: "Mögulegar greiningar",
  tooLong: "Þetta er of langt til að vera orð.",
  loading: "Sæki gögn…",
  loadFailed: "Ekki tókst að sækja mállíkanið.",
  retry: "Reyna aftur",
  checkSpelling: "Athuga stafsetningu",
  didYouMean: "Áttirðu við",
  noOtherSpelling: "Enginn líklegri ritháttur fannst.",
  spellerFailed: "Ekki tókst að sækja stafsetningarlíkanið.",
  copyLink: "Afrita tengil",
  copyBrackets: "Afrita með hornklofum",
  copyJson: "Afrita sem JSON",
  saveSvg: "Vista sem SVG",
  copied: "Afritað.",
  copyFailed: "Vafrinn leyfði ekki afritun.",
  allowForTypos: "Gera ráð fyrir ritvillum",
  sentenceTooLong: "Þetta er of langt til að teikna. Prófaðu eina setningu, allt að 150 orðum.",
  parserFailed: "Ekki tókst að sækja þáttarann.",
  privacy: "Greiningin fer fram í tækinu þínu, líka án nettengingar. Það sem þú skrifar er ekki sent neitt.",
  dictionary: "Sýnishorn af orðabók",
  credits: "Heimildir og leyfi",
};

export type Locale = "en" | "is";

function phrase(name: Phrase): string {
  return (document.documentElement.lang === "is" ? ICELANDIC : ENGLISH)[name];
}

/** Gives an element a phrase that follows the interface's language, or takes it away. */
export function setPhrase(element: HTMLElement, name: Phrase | undefined): void {
  if (name) element.dataset.text = name;
  else delete element.dataset.text;
  element.textContent = name ? phrase(name) : "";
}

export function worded(name: Phrase, className = ""): HTMLElement {
  const element = create("span", { class: className });
  setPhrase(element, name);
  return element;
}

function translate(element: HTMLElement): HTMLElement {
  element.textContent = element.dataset[document.documentElement.lang] ?? element.dataset.en ?? "";
  return element;
}

/** For words that are not among the phrases. */
export function inEachLocale({ en, is = en }: { en: string; is?: string }): HTMLElement {
  return translate(create("span", { "data-en": en, "data-is": is }));
}

export function translatePage(locale: Locale): void {
  document.documentElement.lang = locale;
  document.title = `Kvisl · ${phrase("heading")}`;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset as { text?: Phrase; label?: Phrase };
    if (text) element.textContent = phrase(text);
    if (label) element.setAttribute("aria-label", phrase(label));
    if (label && element instanceof HTMLTextAreaElement) element.placeholder = phrase(label);
  }
  document.querySelectorAll<HTMLElement>("[data-en]").forEach(translate);
}
