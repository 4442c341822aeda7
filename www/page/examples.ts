import { byId, create } from "./dom.js";
import { type Language, LANGUAGES } from "./languages.js";
import { setPhrase } from "./strings.js";

export function showExamples(language: Language, onChoose: (text: string) => void): void {
  const { words, text } = LANGUAGES[language];
  const example = (value: string) =>
    create("button", {
      type: "button",
      onclick: () => {
        onChoose(value);
      },
    });
  const title = create("span", { className: "caption" });
  const passage = example(text);
  setPhrase(title, "tryThese");
  setPhrase(passage, "aText");
  const buttons = words.map((word) =>
    Object.assign(example(word), { textContent: word, lang: language, translate: false }),
  );
  byId("examples").replaceChildren(title, ...buttons, passage);
}
