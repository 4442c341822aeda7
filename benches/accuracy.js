// Prints the accuracy tables of docs/figures.md. Run `npm run build` first.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/system.js";
import { installNodePackages } from "../scripts/toolchain.js";
import { LEMMA_IS_DATA, lemmaIsSplitter } from "./lib/lemma-is.js";
import { pythonPeer } from "./lib/programs.js";
import { scoreEverydayWords, scorePackage, scorePredictions } from "./lib/scoring.js";
import { printTable } from "./lib/table.js";

installNodePackages("benches");
const lemmaIs = lemmaIsSplitter(await import("lemma-is"), readFileSync(join(ROOT, LEMMA_IS_DATA)));

/** lemma-is gives headwords and no offsets, so its cut is taken to be before the longest form of its last one. */
function lemmaIsTree(word) {
  const { isCompound, parts } = lemmaIs.split(word);
  const isHead = (cut) => lemmaIs.lemmatizer.lemmatize(word.slice(cut)).includes(parts.at(-1));
  const cut = isCompound ? [...word].map((_, index) => index).find((index) => index > 0 && isHead(index)) : undefined;
  return `${word}\t${cut ? `[${word.slice(0, cut)} ${word.slice(cut)}]` : word}`;
}

const format = (figures, name) => figures[name]?.toFixed(name === "calibration error" ? 4 : 2) ?? "";
const ours = { is: await scorePackage("is"), de: await scorePackage("de") };
// The German gold file has only main splits.
delete ours.de["whole tree"];
printTable(
  ["Measure", "Icelandic", "German"],
  Object.keys(ours.is).map((name) => [name, format(ours.is, name), format(ours.de, name)]),
);

const fromPypi = (language, name) => [
  language,
  name,
  scorePredictions(language, (words) => pythonPeer("trees", name, words)),
];
const splitters = [
  ["is", "Kvisl", ours.is],
  fromPypi("is", "islenska"),
  ["is", "lemma-is", scorePredictions("is", (words) => words.map(lemmaIsTree).join("\n"))],
  ["de", "Kvisl", ours.de],
  fromPypi("de", "compound-split"),
];
const columns = ["main split", "base words", "compounds (recall)", "precision"];
printTable(
  ["Language", "Splitter", ...columns],
  splitters.map(([language, name, figures]) => [language, name, ...columns.map((column) => format(figures, column))]),
);

const everyday = scoreEverydayWords();
printTable(
  ["Everyday words", "Shipped build"],
  ["main split", "lemma of the word"].map((name) => [name, format(everyday, name)]),
);
