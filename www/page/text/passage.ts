// A text in which one word is chosen, by pointer or by keyboard.

import type { Part } from "kvisl/is";
import { byId, reveal } from "../../shared/dom.js";
import { Blocks, isCompound, type Mark } from "./blocks.js";
import { sentenceAround } from "./boundaries.js";
import { editBetween, follow } from "./edit.js";
import { openPanel } from "./panel.js";
import { type FindWords, noWords } from "./words.js";

export interface Choice {
  /** In a passage, its headwords are those that it has in its sentence. */
  tree: Part;
  /** `start` counts from the start of the passage, and `wordStart` from that of the sentence. */
  sentence?: { text: string; start: number; wordStart: number };
  /** True if `tree` is of a spelling that the visitor accepted in place of the passage's own. */
  isMended?: boolean;
}

/** Offsets into the text: of what is at the top of the view, and of the word that the visitor picked. */
export interface Place {
  top: number;
  picked?: number;
}

interface Passage {
  text: string;
  lang: string;
  findWords: FindWords;
  onChoose: (choice: Choice | undefined) => void;
}

const frame = byId("passage-text");
const blocks = new Blocks(frame);
let passage: Passage | undefined;
let current: Mark | undefined;
let picked: number | undefined;

function movedBy(part: Part, shift: number): Part {
  const parts = part.parts?.map((child) => movedBy(child, shift)) as Part["parts"];
  return { ...part, start: part.start + shift, end: part.end + shift, ...(parts && { parts }) };
}

function choiceOf({ block, word }: Mark): Choice {
  const { start, end } = sentenceAround(block.text, word.start);
  const sentence = { text: block.text.slice(start, end), start: block.start + start, wordStart: word.start - start };
  return { tree: movedBy(word, -word.start), sentence };
}

/** The text is one stop for the Tab key, and the arrow keys move within it. */
function choose(mark: Mark | undefined): void {
  current?.element.setAttribute("aria-pressed", "false");
  (current?.element ?? frame).tabIndex = -1;
  current = mark;
  current?.element.setAttribute("aria-pressed", "true");
  (current?.element ?? frame).tabIndex = 0;
  blocks.pinned = mark?.block;
  passage?.onChoose(mark && choiceOf(mark));
}

function pick(mark: Mark | undefined): void {
  if (!mark) return;
  picked = mark.block.start + mark.word.start;
  openPanel();
  choose(mark);
  revealChoice();
}

function markAt(offset: number): Mark | undefined {
  const block = blocks.atOffset(offset);
  const marks = block ? blocks.marksIn(block) : [];
  return marks.find(({ block, word }) => block.start + word.end > offset) ?? marks.at(-1);
}

function firstCompound(): Mark | undefined {
  const marks = blocks.all[0] ? blocks.marksIn(blocks.all[0]) : [];
  return marks.find(({ word }) => isCompound(word)) ?? marks[0];
}

/** The first mark that is met when going from the block at `index`, by steps of 1 or -1. */
function nextMark(index: number, step: number): Mark | undefined {
  for (let block = blocks.all[index]; block; block = blocks.all[(index += step)]) {
    const mark = blocks.marksIn(block).at(step > 0 ? 0 : -1);
    if (mark) return mark;
  }
  return undefined;
}

function neighbour(mark: Mark, step: number): Mark | undefined {
  const marks = blocks.marksIn(mark.block);
  return marks[marks.indexOf(mark) + step] ?? nextMark(blocks.all.indexOf(mark.block) + step, step);
}

/** An edit keeps the place and the picked word, and another text starts from its top. Calls `onChoose` at once. */
export function showPassage(shown: Passage, place?: Place): void {
  const edit = passage && editBetween(passage.text, shown.text);
  passage = shown;
  frame.lang = shown.lang;
  blocks.show(shown.text, shown.findWords, edit);
  if (place) picked = place.picked;
  else picked = edit && picked !== undefined ? follow(picked, edit) : undefined;
  choose(picked === undefined ? firstCompound() : markAt(picked));
  if (place) blocks.top = place.top;
  else if (!edit) revealChoice();
  blocks.markNearView();
}

export function hidePassage(): void {
  passage = picked = undefined;
  choose(undefined);
  blocks.show("", noWords);
}

export function chooseAt(offset: number): void {
  pick(markAt(offset));
}

export function revealChoice(): void {
  if (current) reveal(frame, current.element);
}

export function placeInPassage(): Place | undefined {
  return passage && { top: blocks.top, picked };
}

frame.addEventListener("click", (event) => {
  pick(blocks.markAround(event.target as Node));
});

const KEYS: Record<string, (from: Mark) => Mark | undefined> = {
  ArrowRight: (from) => neighbour(from, 1),
  ArrowLeft: (from) => neighbour(from, -1),
  Home: () => nextMark(0, 1),
  End: () => nextMark(blocks.all.length - 1, -1),
  Enter: (from) => from,
  " ": (from) => from,
};

frame.addEventListener("keydown", (event) => {
  const move = KEYS[event.key];
  if (!move || !current || event.altKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  pick(move(current));
  current.element.focus({ preventScroll: true });
});
