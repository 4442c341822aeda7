// The credits and licences that have to go along with the wasm, as one text.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE } from "./installed.js";

const NOTICES = /^(LICENSE-.*|licenses\/.*|docs\/licensing\.md)$/;

/** @param {string[]} languages */
export function licenceText(languages) {
  const cards = languages.flatMap((language) =>
    ["README", "spelling", "parser"].map((card) => `models/${language}/${card}.md`),
  );
  const files = [...languages.map((language) => `models/${language}/`), "docs/", "", "licenses/"]
    .flatMap((folder) => readdirSync(join(PACKAGE, folder)).map((name) => folder + name))
    .filter((file) => cards.includes(file) || NOTICES.test(file));
  // The byte-order mark tells a browser the encoding where the host does not.
  return `\ufeff${files.map((file) => `==> ${file} <==\n\n${readFileSync(join(PACKAGE, file), "utf8")}`).join("\n\n")}`;
}
