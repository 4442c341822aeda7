// What a browser downloads for each entry, gzipped, in each form that the package offers.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Problem, ROOT } from "./system.js";

/** @param {string[]} files */
function kilobytes(...files) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(ROOT, "dist", file)), { level: 9 }).length);
  return Math.ceil(sizes.reduce((sum, size) => sum + size) / 1000);
}

/** @param {import("./entries.js").WasmEntry[]} entries */
export function checkSizes(entries) {
  const tooLarge = entries.filter(({ name, classic, maxKilobytes = Infinity }) => {
    const sizes = {
      "script and wasm": kilobytes(`${name}.js`, `${name}.wasm`),
      inlined: kilobytes(`${name}.inline.js`),
      ...(classic && { classic: kilobytes(`${name}.classic.js`) }),
    };
    const report = Object.entries(sizes).map(([form, size]) => `${form} ${String(size)} kB`);
    console.log(`kvisl/${name}: ${report.join(", ")}`);
    return Math.max(...Object.values(sizes)) > maxKilobytes;
  });
  const faults = tooLarge.map(({ name, maxKilobytes }) => `kvisl/${name} is over ${String(maxKilobytes)} kB gzipped.`);
  if (faults.length > 0) throw new Problem(faults.join(" "));
}
