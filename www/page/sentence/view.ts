// The chosen word's sentence: each word with its correction, its arc, and what it is to its head.

import type { Parser, Word } from "kvisl/is/parser";
import type { Language } from "#languages";
import { button, byId, create, reveal } from "../../shared/dom.js";
import { Notice } from "../notice.js";
import { inEachLocale } from "../strings.js";
import { holdFocus } from "../text/panel.js";
import type { Choice } from "../text/passage.js";
import { drawArcs } from "./arcs.js";
import { relationInWords } from "./relations.js";

/** A longer sentence could not be read off its arcs, and would hold up typing. */
const MOST_WORDS = 150;

const section = byId("sentence");
const grid = byId("sentence-arcs");
const allowsTypos = byId("sentence-correct", HTMLInputElement);
const notice = new Notice("sentence-notice");

function rowOf(word: Word, head: Word | undefined, lang: string, onClick: () => void): HTMLElement {
  const spelling = word.correction
    ? [create("ins", {}, word.correction), " ", create("del", {}, word.text)]
    : [word.text];
  // The arcs are only a picture, so each word also says what it depends on.
  const spokenHead = create("span", { class: "unseen", lang }, head ? `, ${head.text}` : "");
  const role = create("span", { class: "caption" }, inEachLocale(relationInWords(word.relation)), spokenHead);
  role.title = word.relation;
  return create(
    "div",
    { class: head ? "word" : "word root", role: "listitem" },
    button({ lang, translate: "no" }, onClick, ...spelling),
    role,
  );
}

/** `onChoose` gets the offset in the passage of a word that the visitor picks. */
export function showSentence({ sentence }: Choice, language: Language, onChoose: (offset: number) => void): void {
  if (!sentence || !language.parser) return;
  const draw = (parser: Parser) => {
    const isTooLong = sentence.text.trim().split(/\s+/).length > MOST_WORDS;
    const normalize = allowsTypos.checked ? "integrated" : "off";
    const words = isTooLong ? [] : parser.parse(sentence.text, { normalize });
    const rows = words.map((word) =>
      rowOf(word, words[word.head - 1], language.tag, () => {
        holdFocus();
        onChoose(sentence.start + word.start);
      }),
    );
    const chosen = words.findIndex(({ end }) => end > sentence.wordStart);
    notice.say(isTooLong ? "sentenceTooLong" : undefined);
    drawArcs(grid, words, rows, chosen);
    rows[chosen]?.setAttribute("aria-current", "true");
    return rows[chosen];
  };
  section.hidden = false;
  grid.replaceChildren();
  allowsTypos.onchange = null;
  notice.whenLoaded(language.parser, "parserFailed", (parser) => {
    const row = draw(parser);
    if (row) reveal(byId("views-content"), row);
    allowsTypos.onchange = () => draw(parser);
  });
}

export function hideSentence(): void {
  section.hidden = true;
  notice.say();
  grid.replaceChildren();
}
