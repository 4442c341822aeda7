// The public data that the benchmarks read: KVISL_DATA, or ../shared/data beside the checkout.

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { Problem, ROOT } from "../../scripts/system.js";

export function dataFile(name) {
  const path = resolve(process.env.KVISL_DATA ?? resolve(ROOT, "../shared/data"), name);
  if (!existsSync(path))
    throw new Problem(`${path} is missing. Set KVISL_DATA to the folder that docs/training.md lists.`);
  return path;
}

function linesOf(name) {
  const bytes = readFileSync(dataFile(name));
  return (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().split("\n").filter(Boolean);
}

export const rowsOf = (name) => linesOf(name).map((line) => line.split("\t"));
export const TEST_FILES = { is: "is/test.tsv.gz", de: "de/test.tsv" };

/** In an order that is random, but the same in every run. */
export function shuffled(items) {
  let state = 1;
  const keyed = items.map((item) => [(state = (state * 48271) % 2147483647), item]);
  return keyed.sort((one, other) => one[0] - other[0]).map(([, item]) => item);
}

/** One form of each test lemma. */
export function testWords(language) {
  return shuffled([
    ...new Map(shuffled(rowsOf(TEST_FILES[language])).map(([word, , lemma]) => [lemma, word])).values(),
  ]);
}

export const listedWords = (language) => rowsOf(`${language}/frequencies.tsv.gz`).map(([word]) => word);

/** The sentences of the Icelandic treebank, one a line. */
export function runningText() {
  const lines = ["train", "dev", "test"].flatMap((part) => linesOf(`treebanks/is-gc-${part}.conllu.gz`));
  return lines.flatMap((line) => /^# text = (.*)/.exec(line)?.[1] ?? []).join("\n");
}
