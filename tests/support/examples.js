// The code blocks of the docs.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/system.js";

export function examplesIn(file, language = "js") {
  const blocks = readFileSync(join(ROOT, file), "utf8").matchAll(/^```(\w+)\r?\n(.*?)^```/gms);
  return [...blocks].filter(([, name]) => name === language).map(([, , code]) => code);
}

/** Makes each line of the form `expression; // literal`, with or without `console.log`, print whether it holds. */
export function withChecks(code) {
  const claim = /^(?:console\.log\((.+)\)|(?!const |let |import )(\S.*)); +\/\/ (["'[{].*["'\]}])$/gm;
  const checked = code.replace(claim, (_, logged, bare, literal) => `check(${logged ?? bare}, ${literal});`);
  return `${checked}
    import assert from "node:assert/strict";
    function check(actual, claimed) { assert.deepEqual(actual, claimed); console.log("claim holds"); }`;
}
