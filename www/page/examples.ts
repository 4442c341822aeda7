import type { Language } from "#languages";
import { button, byId, create } from "../shared/dom.js";
import { worded } from "./strings.js";

/** What the page shows while the box is empty. */
export function openingExample({ examples }: Language): string {
  return examples.words[0] ?? examples.sentence ?? "";
}

export function showExamples(language: Language, onChoose: (text: string) => void): void {
  const { words, text, sentence } = language.examples;
  const labels = new Map(words.map((word) => [word, create("span", { lang: language.tag, translate: "no" }, word)]));
  if (sentence && language.parser) labels.set(sentence, worded("aSentence"));
  if (text) labels.set(text, worded("aText"));
  labels.delete(openingExample(language));
  const buttons = Array.from(labels, ([example, label]) =>
    button(
      {},
      () => {
        onChoose(example);
      },
      label,
    ),
  );
  byId("examples").replaceChildren(...(buttons.length > 0 ? [worded("tryThese", "caption"), ...buttons] : []));
}
