// Prints the table of docs/search.md: each library with Kvisl, beside the same library with a stemmer.
// `node benches/search.js MiniSearch` runs one library.

import { languagesWith } from "../scripts/languages.js";
import { reportProblems } from "../scripts/system.js";
import { kvislEngines, peerEngines, plainMiniSearch } from "./lib/engines.js";
import { loadSplitter, nameOf, percent, readCollection, reciprocalRanks } from "./lib/ranking.js";
import { printTable } from "./lib/table.js";
import { milliseconds } from "./lib/timing.js";

const ROUNDS = 3;

/** Kvisl starts with an empty cache. */
async function measure(engine, language, { documents, queries }) {
  const splitter = await loadSplitter(language);
  let index, ranks;
  const indexing = await milliseconds(() => (index = engine(documents, splitter)));
  const querying = await milliseconds(() => (ranks = reciprocalRanks(index, queries)));
  return { ranks, indexing, querying, bytes: Buffer.byteLength(JSON.stringify(index.save())) };
}

/** The contestants take turns, and each gets its best times. */
async function race(engines, language, collection) {
  const best = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, engine] of engines.entries()) {
      const result = await measure(engine, language, collection);
      for (const time of ["indexing", "querying"])
        result[time] = Math.min(result[time], best[place]?.[time] ?? Infinity);
      best[place] = result;
    }
  }
  return best;
}

/** Settings were chosen on the queries at even places, so the others are scored apart too. */
const scoreOf = ({ ranks }) =>
  `${percent(ranks).toFixed(1)} (${percent(ranks.filter((_, place) => place % 2)).toFixed(1)})`;

await reportProblems(async () => {
  const [only] = process.argv.slice(2);
  const rows = [];
  for (const language of languagesWith("splitter").filter(({ splitter }) => splitter.search)) {
    const [own, peers] = [await kvislEngines(), await peerEngines(language)];
    for (const file of Object.keys(language.splitter.search.floors)) {
      const collection = readCollection(language, file);
      for (const library of Object.keys(own).filter((name) => name === (only ?? name))) {
        const engines = [own[library], peers[library], library === "MiniSearch" && plainMiniSearch].filter(Boolean);
        const [kvisl, peer, plain] = await race(engines, language, collection);
        const ratio = (measure) => (peer ? `${(kvisl[measure] / peer[measure]).toFixed(2)}×` : "");
        const scores = [plain, peer, kvisl].map((result) => (result ? scoreOf(result) : ""));
        const size = `${(kvisl.bytes / 1e6).toFixed(2)} MB`;
        rows.push([nameOf(file), library, ...scores, size, ...["bytes", "indexing", "querying"].map(ratio)]);
      }
    }
  }
  printTable(["Collection", "Library", "Plain", "Peer", "Kvisl", "Index", "Size", "Indexing", "Queries"], rows);
});
