// Lays a sentence's arcs out on a grid, with the words one under another, so that a narrow screen holds many.
// A word is two rows, so that an arc runs from middle to middle, and nothing is redrawn on a resize.

import type { Word } from "kvisl/is/parser";
import { create } from "../../shared/dom.js";

interface Arc {
  /** The dependent's place, from 0. */
  word: number;
  first: number;
  last: number;
  /** 1 for an arc with none beneath it. */
  level: number;
}

/** Arcs never cross, so each lies one level above the highest of the shorter ones that it spans. */
function stack(words: Word[]): Arc[] {
  const arcs = words.flatMap(({ head }, word) =>
    head ? [{ word, first: Math.min(word, head - 1), last: Math.max(word, head - 1), level: 0 }] : [],
  );
  const gaps = words.map(() => 0);
  for (const arc of arcs.sort((one, other) => one.last - one.first - (other.last - other.first))) {
    arc.level = 1 + Math.max(...gaps.slice(arc.first, arc.last));
    gaps.fill(arc.level, arc.first, arc.last);
  }
  return arcs;
}

/** `rows` holds what stands for each word. The arc that arrives at the word at `chosen` is lit. */
export function drawArcs(grid: HTMLElement, words: Word[], rows: HTMLElement[], chosen: number): void {
  const arcs = stack(words);
  const levels = Math.max(1, ...arcs.map(({ level }) => level));
  const place = (element: HTMLElement, ...lines: number[]) => {
    element.style.gridArea = lines.join(" / ");
    return element;
  };
  grid.style.gridTemplateColumns = `repeat(${String(levels)}, min(0.8rem, ${String(25 / levels)}%)) minmax(0, 1fr)`;
  grid.replaceChildren(
    ...rows.map((row, word) => place(row, 2 * word + 1, levels + 1, 2 * word + 3, levels + 2)),
    ...arcs.map(({ word, first, last, level }) => {
      const arc = create("div", { class: `arc ${word === first ? "upward" : "downward"}`, "aria-hidden": "true" });
      arc.classList.toggle("lit", word === chosen);
      return place(arc, 2 * first + 2, levels + 1 - level, 2 * last + 2, levels + 1);
    }),
  );
}
