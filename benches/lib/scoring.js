// Scores any splitter's trees with `kvisl eval`, so that every figure comes from one scorer.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/system.js";
import { dataFile, rowsOf, TEST_FILES } from "./data.js";
import { output, scoringCli } from "./programs.js";

export const WORK = join(ROOT, "build", "benches");
export const modelFile = (language, build) => join(ROOT, "models", language, `${build}.kvisl`);
const cli = scoringCli();

export const kvisl = (...args) => output(cli, args);

export function evaluate(...args) {
  return Object.fromEntries(JSON.parse(kvisl("eval", "--json", ...args)).map(({ name, value }) => [name, value]));
}

export function evaluateOnTest(language, ...args) {
  const context = ["--train", "is/train.tsv.gz", "--attest", "is/dev.tsv.gz", "--affixes", "is/affixes.txt"];
  const options = language === "is" ? context.map((word, index) => (index % 2 ? dataFile(word) : word)) : [];
  return evaluate(dataFile(TEST_FILES[language]), ...options, ...args);
}

/** `predict` takes the test words, and gives the text of a corpus file. */
export function scorePredictions(language, predict) {
  mkdirSync(WORK, { recursive: true });
  const file = join(WORK, "predictions.tsv");
  writeFileSync(file, predict(rowsOf(TEST_FILES[language]).map(([word]) => word)));
  return evaluateOnTest(language, "--predictions", file);
}

/** The measured build, through the wasm package. */
export async function scorePackage(language) {
  const { load } = await import(join(ROOT, "dist", `${language}.node.js`));
  const splitter = await load({ model: readFileSync(modelFile(language, "measured")) });
  const brackets = (part) => (part.parts ? `[${part.parts.map(brackets).join(" ")}]` : part.text);
  const row = (tree) => [tree.text, brackets(tree), tree.lemma, tree.parts?.map(({ lemma }) => lemma).join("+")];
  const trees = scorePredictions(language, (words) =>
    splitter
      .splitMany(words)
      .map((tree) => row(tree).join("\t"))
      .join("\n"),
  );
  // A corpus file holds no confidences or alternatives, so those two figures are native.
  return { ...evaluateOnTest(language, "--model", modelFile(language, "measured")), ...trees };
}

/** The shipped Icelandic build over every form of Loka-Orð, weighted by frequency. It trained on these words. */
export function scoreEverydayWords() {
  const lists = ["--suffixes", dataFile("is/suffixes.txt"), "--affixes", dataFile("is/affixes.txt")];
  kvisl("import", "loka-ord", dataFile("is/loka-ord.jsonl.gz"), ...lists, "--out", WORK);
  const corpus = ["train", "dev", "test"].map((part) => join(WORK, `${part}.tsv`));
  return evaluate(...corpus, "--lang", "is", "--frequencies", dataFile("is/frequencies.tsv.gz"));
}
