// A text in a frame that scrolls. All of it is there as plain text, so the scroll bar and the browser's search cover
// it. Only the blocks near the view have their words analysed and marked, so a book costs no more to scroll than a page.

import type { Part } from "kvisl/is";
import { create } from "../../shared/dom.js";
import { blocksOf } from "./boundaries.js";
import type { Edit } from "./edit.js";
import { type FindWords, noWords } from "./words.js";

/** Blocks within this many pixels of the view are marked. */
const MARGIN = 300;

export interface Block {
  element: HTMLElement;
  text: string;
  start: number;
}

export interface Mark {
  block: Block;
  /** Its offsets count from the block's start. */
  word: Part;
  element: HTMLElement;
}

export function isCompound(word: Part): boolean {
  return word.parts !== undefined && !word.opaque;
}

/** A span, since a button would wrap differently from the plain text that it replaces. */
function markOf(word: Part): HTMLElement {
  const pieces = isCompound(word) ? word.parts?.map(({ text }) => create("span", {}, text)) : undefined;
  return create("span", { role: "button", tabindex: "-1", "aria-pressed": "false" }, ...(pieces ?? [word.text]));
}

export class Blocks {
  all: Block[] = [];
  /** Stays marked when it is out of view, since it may have the focus. */
  pinned: Block | undefined;
  readonly #frame: HTMLElement;
  readonly #marks = new Map<Block, Mark[]>();
  #findWords = noWords;

  constructor(frame: HTMLElement) {
    this.#frame = frame;
    const refresh = () => {
      this.markNearView();
    };
    frame.addEventListener("scroll", refresh);
    new ResizeObserver(refresh).observe(frame);
  }

  /** After an edit, only the blocks that it touches are replaced, and what is in view stays there. */
  show(text: string, findWords: FindWords, edit?: Edit): void {
    if (findWords !== this.#findWords) for (const block of this.#marks.keys()) this.#unmark(block);
    this.#findWords = findWords;
    const anchor = edit && this.#atHeight(this.#frame.scrollTop)?.element;
    const scrolled = this.#frame.scrollTop;
    const anchorTop = anchor?.offsetTop ?? 0;

    const before = edit ? this.all.filter(({ start, text }) => start + text.length < edit.start) : [];
    const after = edit ? this.all.filter(({ start }) => start > edit.end) : [];
    for (const block of after) block.start += edit?.growth ?? 0;
    for (const block of this.all.slice(before.length, this.all.length - after.length)) {
      block.element.remove();
      this.#marks.delete(block);
    }
    let end = before.reduce((length, { text }) => length + text.length, 0);
    const fresh = Array.from(blocksOf(text.slice(end, after[0]?.start)), (text) => {
      end += text.length;
      return { element: create("div", {}, text), text, start: end - text.length };
    });
    for (const { element } of fresh) this.#frame.insertBefore(element, after[0]?.element ?? null);
    this.all = [...before, ...fresh, ...after];
    this.#frame.scrollTop = edit ? scrolled + (anchor?.isConnected ? anchor.offsetTop - anchorTop : 0) : 0;
  }

  /** Roughly the offset of the first character in view, which holds at any width. */
  get top(): number {
    const block = this.#atHeight(this.#frame.scrollTop);
    if (!block) return 0;
    const { offsetTop, offsetHeight } = block.element;
    return block.start + (block.text.length * Math.max(0, this.#frame.scrollTop - offsetTop)) / (offsetHeight || 1);
  }

  set top(offset: number) {
    const block = this.atOffset(offset);
    if (!block || offset === 0) return;
    const { offsetTop, offsetHeight } = block.element;
    this.#frame.scrollTop = offsetTop + (offsetHeight * (offset - block.start)) / block.text.length;
  }

  atOffset(offset: number): Block | undefined {
    return this.all[this.#lastWhere(({ start }) => start <= offset)];
  }

  marksIn(block: Block): Mark[] {
    let marks = this.#marks.get(block);
    if (marks) return marks;
    marks = this.#findWords(block.text).map((word) => ({ block, word, element: markOf(word) }));
    this.#marks.set(block, marks);
    let copied = 0;
    const nodes = marks.flatMap(({ word, element }) => {
      const gap = block.text.slice(copied, word.start);
      copied = word.end;
      return [gap, element];
    });
    block.element.replaceChildren(...nodes, block.text.slice(copied));
    return marks;
  }

  markAround(node: Node): Mark | undefined {
    return [...this.#marks.values()].flat().find(({ element }) => element.contains(node));
  }

  markNearView(): void {
    const { scrollTop, clientHeight } = this.#frame;
    const first = this.#lastWhere(({ element }) => element.offsetTop <= scrollTop - MARGIN);
    const last = this.#lastWhere(({ element }) => element.offsetTop < scrollTop + clientHeight + MARGIN);
    const near = clientHeight > 0 ? this.all.slice(first, last + 1) : [];
    for (const block of this.#marks.keys()) if (block !== this.pinned && !near.includes(block)) this.#unmark(block);
    for (const block of near) this.marksIn(block);
  }

  #unmark(block: Block): void {
    this.#marks.delete(block);
    block.element.textContent = block.text;
  }

  #atHeight(height: number): Block | undefined {
    return this.all[this.#lastWhere(({ element }) => element.offsetTop <= height)];
  }

  /** The index of the last block that passes, or else 0. Those that pass come first. */
  #lastWhere(passes: (block: Block) => boolean): number {
    let [low, high] = [0, this.all.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (passes(this.all[middle] as Block)) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
