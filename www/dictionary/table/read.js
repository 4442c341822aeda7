// Reads a table of headwords and definitions.

import { InputError } from "../errors.js";
import { layoutOf } from "./layout.js";
import { readRows, SEPARATORS } from "./rows.js";

const LONGEST_HEADWORD = 256;

/**
 * Gives each headword's definitions, in the file's order, and what the owner should know. Throws with every bad row.
 * @param {string} path
 * @param {import("./layout.js").Given} given
 */
export function readTable(path, given) {
  const { rows, separator } = readRows(path);
  const { body, columns, width, notes } = layoutOf(path, rows, given);
  const sign = SEPARATORS[separator];

  /** @type {(cells: string[], headword: string, definition: string) => string | undefined} */
  function faultOf(cells, headword, definition) {
    if (cells.length < 2) return `expected a headword, a ${sign} and a definition, but there is no ${sign}`;
    if (!headword) return "the headword is empty";
    if (headword.length > LONGEST_HEADWORD) return `the headword is longer than ${String(LONGEST_HEADWORD)} characters`;
    if (!definition) return `"${headword}" has no definition`;
    if (!cells.slice(width).some(Boolean)) return undefined;
    const advice = `Put a cell that holds a ${sign} in quotation marks, or choose two columns with --columns`;
    return `there are more than ${String(width)} columns. ${advice}`;
  }

  /** @type {Map<string, string[]>} */
  const definitions = new Map();
  const faults = [];
  for (const { line, cells, fault: quoting } of body) {
    const headword = (cells[columns.headword] ?? "")
      .replace(/\p{Cf}/gu, "")
      .replace(/\s+/g, " ")
      .trim();
    const definition = cells[columns.definition] ?? "";
    const fault = quoting ?? faultOf(cells, headword, definition);
    if (fault) faults.push(`${path}, line ${String(line)}: ${fault}`);
    const senses = definitions.get(headword) ?? [];
    if (!senses.includes(definition)) senses.push(definition);
    definitions.set(headword, senses);
  }
  if (faults.length > 1) faults.unshift(`${String(faults.length)} rows cannot be read, so nothing was written`);
  if (faults.length > 0) throw new InputError(faults.join("\n"));
  if (definitions.size === 0) throw new InputError(`${path} has no entries`);
  return { definitions, notes };
}
