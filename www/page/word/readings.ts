// The word's likely readings, as buttons.

import type { Part } from "kvisl/is";
import { button, byId, create, press } from "../../shared/dom.js";
import { cutsOf, differences } from "./notation.js";
import type { Subject } from "./view.js";

/** By rank: a third reading has to be likelier than a second to be worth its room. */
const LEAST_PROBABILITIES = [0, 0.005, 0.02];

const group = byId("readings");
const title = byId("readings-title");

/** Calls `onChoose` at once, and with any reading that the visitor then picks. The likeliest has no `cuts`. */
export function showReadings(
  { choice, language, splitter, cuts: wanted }: Subject,
  onChoose: (tree: Part, cuts?: string) => void,
): void {
  const readings = splitter
    .alternatives(choice.tree.text, { limit: LEAST_PROBABILITIES.length })
    .filter(({ probability }, index) => probability >= (LEAST_PROBABILITIES[index] ?? 1));
  const captions = differences(readings.map(({ tree }) => tree));
  const buttons = readings.map(({ tree, probability }, index) => {
    const choose = () => {
      press(group, chip);
      // The likeliest has the choice's own splits, but not the headwords of its sentence.
      if (index === 0) onChoose(choice.tree);
      else onChoose(tree, cutsOf(tree));
    };
    const chip = button(
      { class: "chip", "aria-pressed": "false" },
      choose,
      create("span", { lang: language.tag, translate: "no" }, captions[index] ?? ""),
      " ",
      create("small", {}, `${String(Math.floor(100 * probability) || "<1")}%`),
    );
    return { chip, choose, isWanted: cutsOf(tree) === wanted };
  });
  group.replaceChildren(title, ...buttons.map(({ chip }) => chip));
  group.hidden = buttons.length < 2;
  const first = buttons.find(({ isWanted }) => isWanted) ?? buttons[0];
  if (first) first.choose();
  else onChoose(choice.tree);
}
