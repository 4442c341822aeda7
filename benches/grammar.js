// Prints how well `lemmasAt` narrows the case of Icelandic nouns and adjectives: `node benches/grammar.js [dev]`.

import { reportProblems } from "../scripts/system.js";
import { dataFile, sentencesOf } from "./lib/data.js";
import { printTable } from "./lib/table.js";

const caseOf = (features) => /Case=(\w+)/.exec(features)?.[1];

await reportProblems(async () => {
  const splitter = await (await import("../dist/is.node.js")).load();
  const words = [];
  for (const rows of sentencesOf(dataFile(`treebanks/is-gc-${process.argv[2] ?? "test"}.conllu.gz`))) {
    const tokens = rows.filter(([id]) => /^\d+$/.test(id));
    const text = tokens.map(([, form]) => form).join(" ");
    let offset = 0;
    for (const [, form, , wordClass, , features] of tokens) {
      const [inText] = splitter.lemmasAt(text, offset);
      offset += form.length + 1;
      if (!["NOUN", "ADJ"].includes(wordClass) || !caseOf(features) || !inText) continue;
      const alone = splitter
        .lemmas(form)
        .find((own) => own.lemma === inText.lemma && own.wordClass === inText.wordClass);
      const cases = [alone, inText].map((reading) => new Set(reading?.grammar?.map(caseOf)));
      if (cases[0].size > 1) words.push({ right: caseOf(features), cases });
    }
  }
  const mean = (measure) => words.reduce((sum, word) => sum + Number(measure(word)), 0) / words.length;
  const row = (name, index) => [
    name,
    words.length.toLocaleString("en"),
    mean(({ cases }) => cases[index].size).toFixed(2),
    (100 * mean(({ cases }) => cases[index].size === 1)).toFixed(1),
    (100 * mean(({ right, cases }) => cases[index].has(right))).toFixed(1),
  ];
  printTable(
    ["Grammar", "Words", "Cases given", "Only one, %", "The right one among them, %"],
    [row("Alone", 0), row("In the sentence", 1)],
  );
});
