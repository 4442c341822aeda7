// The floors that the manifests set, and how a figure is held to one.

import { MODELS } from "../../scripts/languages.js";
import { kvislEngines } from "./engines.js";
import { loadSplitter, nameOf, percent, readCollection, reciprocalRanks } from "./ranking.js";
import { scoreCheck, scorePackage } from "./scoring.js";

const RANK = "mean reciprocal rank";

async function scoreSearch(language, file) {
  const { documents, queries } = readCollection(language, file);
  const index = (await kvislEngines()).MiniSearch(documents, await loadSplitter(language));
  return new Map([[RANK, { value: percent(reciprocalRanks(index, queries)), rows: queries.length }]]);
}

/** Each has a title, its floors by measure, and a function that gives its figures. */
export const CHECKS = MODELS.flatMap((model) => {
  const { language, kind, name, checks } = model;
  const builds = Object.entries(language[kind].test?.floors ?? {}).map(([build, floors]) => ({
    title: `kvisl/${name}, ${build} build`,
    floors,
    score: () => scorePackage(language, build),
  }));
  const others = checks.map((check) => ({
    title: `kvisl/${name}, ${check.name}`,
    floors: check.floors,
    score: () => scoreCheck(model, check),
  }));
  const searches = Object.entries(language[kind].search?.floors ?? {}).map(([file, floor]) => ({
    title: `kvisl/${name}, MiniSearch on ${nameOf(file)}`,
    floors: { [RANK]: floor },
    score: () => scoreSearch(language, file),
  }));
  return [...builds, ...others, ...searches];
});

/** For each floor, whether it `holds` and a `report`. */
export function judge(floors, figures) {
  return Object.entries(floors).map(([measure, floor]) => {
    const { value, rows } = figures.get(measure) ?? {};
    const report = figures.has(measure)
      ? `${measure}: ${value.toFixed(2)} of ${rows.toLocaleString("en")} (floor ${floor})`
      : `"${measure}" is none of its measures: ${[...figures.keys()].join(", ")}`;
    return { holds: value >= floor, report };
  });
}
