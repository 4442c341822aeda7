// Lays a sentence's arcs out on a grid. A word is two columns and a gap, so that an arc runs from middle to middle.
// The browser does all the measuring: a label widens the gaps under it, and nothing is redrawn on a resize.

import type { Word } from "kvisl/is/parser";
import { create } from "../dom.js";

interface Arc {
  /** The dependent's place, from 0. */
  word: number;
  relation: string;
  left: number;
  right: number;
  /** 1 for an arc with none beneath it. */
  level: number;
}

/** Arcs never cross, so each lies one level above the highest of the shorter ones that it spans. */
function stack(words: Word[]): Arc[] {
  const arcs = words.flatMap(({ head, relation }, word) =>
    head ? [{ word, relation, left: Math.min(word, head - 1), right: Math.max(word, head - 1), level: 0 }] : [],
  );
  const gaps = words.map(() => 0);
  for (const arc of arcs.sort((one, other) => one.right - one.left - (other.right - other.left))) {
    arc.level = 1 + Math.max(...gaps.slice(arc.left, arc.right));
    gaps.fill(arc.level, arc.left, arc.right);
  }
  return arcs;
}

/** `cells` holds what stands for each word. */
export function drawArcs(grid: HTMLElement, words: Word[], cells: HTMLElement[]): void {
  const arcs = stack(words);
  const floor = 2 + Math.max(0, ...arcs.map(({ level }) => level));
  const place = (element: HTMLElement, ...lines: number[]) => {
    element.style.gridArea = lines.join(" / ");
    return element;
  };
  const line = (kind: string, word: number, relation: string) => {
    const element = create("div", { className: `arc ${kind}`, ariaHidden: "true" }, create("span", {}, relation));
    cells[word]?.addEventListener("pointerenter", () => {
      element.classList.add("lit");
    });
    cells[word]?.addEventListener("pointerleave", () => {
      element.classList.remove("lit");
    });
    return element;
  };
  const root = words.findIndex(({ head }) => head === 0);
  grid.style.gridTemplateRows = `repeat(${String(floor - 1)}, var(--level)) auto`;
  grid.replaceChildren(
    ...cells.map((cell, word) => place(cell, floor, 3 * word + 1, floor + 1, 3 * word + 3)),
    ...arcs.map(({ word, relation, left, right, level }) =>
      place(
        line(word === left ? "leftward" : "rightward", word, relation),
        floor - level,
        3 * left + 2,
        floor,
        3 * right + 2,
      ),
    ),
    ...words
      .slice(root, root + 1)
      .map(({ relation }) => place(line("root", root, relation), 1, 3 * root + 2, floor, 3 * root + 3)),
  );
}
