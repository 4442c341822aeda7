// A text with its compounds marked. Only what has been scrolled to is analysed, so a keystroke costs the same in a
// book as in a sentence.

import type { Part, Splitter } from "kvisl/is";
import { byId, create, press } from "./dom.js";
import { setPhrase } from "./strings.js";

/** A block ends at the first white space after this many characters, or else at twice as many. */
const BLOCK_LENGTH = 1500;

const section = byId("passage");
const hint = byId("passage-hint");
const box = byId("passage-text");
let reader: IntersectionObserver | undefined;
/** The compound that was chosen last, which stays chosen while the text after it is edited. */
let chosen: Part | undefined;

export function blockAt(text: string, start: number): string {
  const longest = text.slice(start, start + 2 * BLOCK_LENGTH);
  const space = longest.slice(BLOCK_LENGTH).search(/\s/);
  return space < 0 ? longest : longest.slice(0, BLOCK_LENGTH + space);
}

export function hidePassage(): void {
  reader?.disconnect();
  section.hidden = true;
  box.replaceChildren();
}

/** `onChoose` is called at once, with no word if the text does not start with any compound. */
export function showPassage(
  text: string,
  language: string,
  splitter: Splitter,
  onChoose: (word?: string) => void,
): void {
  hidePassage();
  section.hidden = false;
  box.lang = language;
  box.tabIndex = 0;
  setPhrase(hint, "noCompounds");
  const end = box.appendChild(create("span", {}));
  let offset = 0;
  let current: HTMLElement | undefined;

  function choose(mark: HTMLElement, word: string): void {
    // The text is one stop for the Tab key, and the arrow keys move within it.
    (current ?? box).tabIndex = -1;
    mark.tabIndex = 0;
    current = mark;
    press(box, mark);
    setPhrase(hint, "chooseCompound");
    onChoose(word);
  }

  function addBlock(): void {
    const block = blockAt(text, offset);
    let copied = 0;
    let favourite: [HTMLElement, string] | undefined;
    for (const word of splitter.analyze(block)) {
      if (!word.parts || word.opaque) continue;
      const start = offset + word.start;
      const mark = create("button", { type: "button", tabIndex: -1, ariaPressed: "false", ariaLabel: word.text });
      mark.append(...word.parts.map((part) => create("span", {}, part.text)));
      mark.addEventListener("click", () => {
        chosen = { ...word, start };
        choose(mark, word.text);
      });
      end.before(block.slice(copied, word.start), mark);
      copied = word.end;
      if (!favourite || (chosen?.start === start && chosen.text === word.text)) favourite = [mark, word.text];
    }
    end.before(block.slice(copied));
    offset += block.length;
    if (!current && favourite) choose(...favourite);
    // Observing afresh reports the end again if it is still in view.
    reader?.unobserve(end);
    if (offset < text.length) reader?.observe(end);
    if (!current) setPhrase(hint, offset < text.length ? "chooseCompound" : "noCompounds");
  }

  reader = new IntersectionObserver(
    (entries) => {
      if (end.isConnected && entries.some((entry) => entry.isIntersecting)) addBlock();
    },
    { root: box, rootMargin: "400px" },
  );
  addBlock();
  if (!current) onChoose();
}

box.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step || event.altKey || event.metaKey || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const marks = Array.from(box.querySelectorAll("button"));
  const next = marks[marks.indexOf(event.target) + step];
  next?.focus();
  next?.click();
});
