// Fails if accuracy, through the wasm package, has fallen below what docs/figures.md reports. Run `npm run build` first.

import { scoreEverydayWords, scorePackage } from "./lib/scoring.js";

const FLOORS = [
  [
    "Icelandic",
    await scorePackage("is"),
    {
      "main split": 98.7,
      "whole tree": 98.5,
      "attested split": 97,
      "main split among three": 99.7,
      "headwords of parts": 95,
    },
  ],
  ["German", await scorePackage("de"), { "main split": 97.8, "headwords of parts": 90 }],
  ["Everyday Icelandic", scoreEverydayWords(), { "main split": 99.7, "lemma of the word": 99 }],
];

for (const [name, figures, floors] of FLOORS) {
  for (const [measure, floor] of Object.entries(floors)) {
    const holds = figures[measure] >= floor;
    console.log(`${holds ? "ok  " : "FAIL"} ${name}, ${measure}: ${figures[measure].toFixed(2)} (floor ${floor})`);
    if (!holds) process.exitCode = 1;
  }
}
