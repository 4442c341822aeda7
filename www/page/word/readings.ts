// The word's likely readings, as buttons.

import type { Part, Splitter } from "kvisl/is";
import { byId, create, press } from "./dom.js";
import { differences } from "./notation.js";

/** By rank: a third reading has to be likelier than a second to be worth its room. */
const LEAST_PROBABILITIES = [0, 0.005, 0.05];

const group = byId("readings");
const title = byId("readings-title");

/** Calls `onChoose` with the likeliest reading at once, and with any that the visitor then picks. */
export function showReadings(word: string, language: string, splitter: Splitter, onChoose: (tree: Part) => void): void {
  const readings = splitter
    .alternatives(word, { limit: LEAST_PROBABILITIES.length })
    .filter(({ probability }, index) => probability >= (LEAST_PROBABILITIES[index] ?? 1));
  const captions = differences(readings.map(({ tree }) => tree));
  const buttons = readings.map(({ tree, probability }, index) => {
    const button = create(
      "button",
      { type: "button", className: "chip", ariaPressed: String(index === 0) },
      create("span", { lang: language, translate: false }, captions[index] ?? ""),
      " ",
      create("small", {}, `${String(Math.floor(100 * probability) || "<1")}%`),
    );
    button.addEventListener("click", () => {
      press(group, button);
      onChoose(tree);
    });
    return button;
  });
  group.replaceChildren(title, ...buttons);
  group.hidden = buttons.length < 2;
  onChoose(readings[0]?.tree ?? splitter.split(word));
}
