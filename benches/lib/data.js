// The public data that the benchmarks read, from the folder that KVISL_DATA names.

import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { Problem } from "../../scripts/system.js";

export const NO_DATA = "KVISL_DATA is not set. docs/data.md says how to make the folder that it should name.";

/** The data folder lacks a file. */
export class MissingData extends Problem {}

export function dataFolder() {
  const folder = process.env.KVISL_DATA;
  if (!folder) throw new Problem(NO_DATA);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return resolve(folder);
  throw new Problem(`KVISL_DATA names ${folder}, which is no folder.`);
}

export function dataFile(name) {
  const path = resolve(dataFolder(), name);
  if (!existsSync(path)) throw new MissingData(`${path} is missing.`);
  return path;
}

/** What `work` gives, or else what `onMissing` makes of the message that names the missing file. */
export async function unlessMissing(work, onMissing) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof MissingData) return onMissing(error.message);
    throw error;
  }
}

export function textOf(path) {
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

const linesOf = (path) => textOf(path).split("\n").filter(Boolean);

/** The rows of each sentence of running text. */
export function sentencesOf(path) {
  const sentences = textOf(path)
    .trim()
    .split(/\n{2,}/);
  return sentences.map((sentence) => sentence.split("\n").map((line) => line.split("\t")));
}

export const rowsOf = (path) => linesOf(path).map((line) => line.split("\t"));

/** In an order that is random, but the same in every run. */
export function shuffled(items) {
  let state = 1;
  const keyed = items.map((item) => [(state = (state * 48271) % 2147483647), item]);
  return keyed.sort((one, other) => one[0] - other[0]).map(([, item]) => item);
}

export const listedWords = (tag) => rowsOf(dataFile(`${tag}/frequencies.tsv.gz`)).map(([word]) => word);

/** The sentences of the Icelandic treebank, one a line. */
export function runningText() {
  const lines = ["train", "dev", "test"].flatMap((part) => linesOf(dataFile(`treebanks/is-gc-${part}.conllu.gz`)));
  return lines.flatMap((line) => /^# text = (.*)/.exec(line)?.[1] ?? []).join("\n");
}
