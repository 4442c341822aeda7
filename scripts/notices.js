// The licences of the crates that are compiled into the wasm, which must travel with it.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { featuresOf, VIEW_ENTRY, WASM_ENTRIES } from "./entries.js";
import { outputOf, Problem, ROOT } from "./system.js";
import { WASM_TARGET } from "./toolchain.js";

export const NOTICES_FILE = join(ROOT, "licenses", "third-party.txt");
const HEADING = `The wasm files hold code from the Rust standard library (MIT OR Apache-2.0) and from these crates. Many are only in
onnx.wasm. Where a crate offers a choice of licences, its MIT text is given. \`npm run notices\` writes this file.`;

/** @typedef {{ name: string, version: string, license: string, source: unknown, manifest_path: string }} Crate */

/** @param {string[]} args */
function askCargo(...args) {
  const features = ["--no-default-features", "--features", featuresOf([...WASM_ENTRIES, VIEW_ENTRY])];
  const output = outputOf("cargo", [...args, "--locked", ...features]);
  if (output === undefined) throw new Problem(`\`cargo ${args.join(" ")}\` failed.`);
  return output;
}

function linkedCrates() {
  const tree = askCargo("tree", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {unknown} */
  const metadata = JSON.parse(askCargo("metadata", "--format-version", "1", "--filter-platform", WASM_TARGET));
  const { packages } = /** @type {{ packages: Crate[] }} */ (metadata);
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

/** @param {Crate} crate */
function licenceText({ license, manifest_path }) {
  const folder = dirname(manifest_path);
  const named = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const files = named.flatMap((name) =>
    statSync(join(folder, name)).isFile() ? [name] : readdirSync(join(folder, name)).map((file) => join(name, file)),
  );
  const mit = license.includes("AND") ? [] : files.filter((name) => /mit/i.test(name));
  const texts = (mit.length > 0 ? mit : files).sort().map((name) => readFileSync(join(folder, name), "utf8").trim());
  return texts.join("\n\n").replaceAll("\r", "") || "The crate names its licence and has no file with the text.";
}

export function thirdPartyNotices() {
  /** @type {Map<string, Set<string>>} */
  const cratesByText = new Map();
  for (const crate of linkedCrates()) {
    const text = licenceText(crate);
    cratesByText.set(text, (cratesByText.get(text) ?? new Set()).add(`${crate.name} (${crate.license})`));
  }
  const sections = Array.from(cratesByText, ([text, crates]) => `${[...crates].join("\n")}\n\n${text}`);
  return `${[HEADING, ...sections].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
