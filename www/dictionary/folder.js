// Writes a site into its folder. It replaces and removes only what an earlier build wrote, and no one has changed since.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "./errors.js";
import { hashOf } from "./hash.js";

/** The hash of each file as the last build wrote it. */
const RECORD = "kvisl-files.json";
const OWN_STYLES = "custom.css";
const OWN_STYLES_TEXT = `/* Your own styles, which no build changes. They apply after style.css. For example:

:root {
  --accent: #8a2b0e;
}
*/
`;
/** The builder that kept no record wrote these, beside a page and styles that their owner may have edited. */
const UNRECORDED = ["kvisl.js", "entries.js", "main.js", "spelling.js", "licenses.txt"];

/** @param {string} path */
function hashAt(path) {
  return existsSync(path) ? hashOf(readFileSync(path)) : undefined;
}

/**
 * What the last build wrote. Throws unless the folder is new, empty or a build's.
 * @param {string} folder
 * @returns {Map<string, unknown>}
 */
export function lastBuildIn(folder) {
  const present = existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith(".")) : [];
  if (present.includes(RECORD)) {
    try {
      /** @type {unknown} */
      const record = JSON.parse(readFileSync(join(folder, RECORD), "utf8"));
      return new Map(Object.entries(/** @type {object} */ (record)));
    } catch {
      throw new InputError(
        `${join(folder, RECORD)} is damaged. Build into a new folder, and copy your own files there`,
      );
    }
  }
  if (present.includes("kvisl.js") && present.includes("entries.js")) {
    return new Map(UNRECORDED.map((name) => [name, hashAt(join(folder, name))]));
  }
  if (present.length === 0) return new Map();
  throw new InputError(`${folder} holds other files, which could be overwritten. Name a new or an empty folder`);
}

/**
 * @param {string} folder
 * @param {Map<string, string | Buffer>} files
 * @param {Map<string, unknown>} last From `lastBuildIn`.
 * @returns {string[]} What the owner should know.
 */
export function writeSite(folder, files, last) {
  /** @param {Map<string, unknown>} hashes */
  const record = (hashes) => {
    writeFileSync(join(folder, RECORD), JSON.stringify(Object.fromEntries(hashes), null, 1));
  };
  mkdirSync(folder, { recursive: true });
  // If this build is interrupted, the next still knows the folder.
  record(last);
  if (!existsSync(join(folder, OWN_STYLES))) writeFileSync(join(folder, OWN_STYLES), OWN_STYLES_TEXT);

  const notes = [];
  /** @type {Map<string, string>} */
  const hashes = new Map();
  for (const [name, content] of files) {
    const path = join(folder, name);
    const [found, wanted] = [hashAt(path), hashOf(content)];
    hashes.set(name, wanted);
    if (found === wanted) continue;
    if (found && last.get(name) === wanted) {
      notes.push(`${path} has your edits, and is kept. Delete it to get the original back`);
      continue;
    }
    if (found && last.get(name) !== found) {
      const copy = `${path}.${found}.old`;
      renameSync(path, copy);
      notes.push(`${path} had to be replaced, and yours is now ${copy}. Styles in ${OWN_STYLES} are always kept`);
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }

  for (const [name, hash] of last) {
    const path = join(folder, name);
    if (!files.has(name) && !name.includes("..") && hash && hashAt(path) === hash) rmSync(path);
  }
  record(hashes);
  return notes;
}
