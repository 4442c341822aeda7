// Reads a TSV of headwords and definitions, as an editor or a spreadsheet saves it.

import { readFileSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";

/** A fault in what the owner gave, whose message says all that they need. */
export class InputError extends Error {}

const HEADWORD_TITLE = /^(headword|word|lemma|orð|uppflettiorð|fletta|wort|stichwort)$/i;
const DEFINITION_TITLE = /^(definition|meaning|translation|skýring|merking|þýðing|bedeutung|übersetzung)$/i;
const LONGEST_HEADWORD = 256;

/** @typedef {{ line: number, cells: string[] }} Row */

/**
 * @param {string} path
 * @returns {Row[]} The rows that hold anything.
 */
function readRows(path) {
  /** @type {Row[]} */
  const rows = [];
  const bytes = readFileSync(path);
  // The parser can read UTF-16 itself, but garbles a cell of it that has a stray quotation mark.
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  let line = 1;
  try {
    parse(text, {
      delimiter: "\t",
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_quotes: true,
      relax_column_count: true,
      on_record(record) {
        const cells = record.map((cell) => cell.trim().normalize().replace(/\r\n?/g, "\n"));
        if (cells.some(Boolean)) rows.push({ line, cells });
        line += record.join("").split(/\r\n?|\n/).length;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${path}, line ${String(line)}: a quotation mark opens a cell and is never closed`);
  }
  return rows;
}

/**
 * A first row that names the columns may put them in any order, among others.
 * @param {Row | undefined} first
 */
function namedColumns(first) {
  const headword = first?.cells.findIndex((cell) => HEADWORD_TITLE.test(cell)) ?? -1;
  const definition = first?.cells.findIndex((cell) => DEFINITION_TITLE.test(cell)) ?? -1;
  return headword < 0 || definition < 0 ? undefined : { headword, definition };
}

/**
 * @param {string} path
 * @returns {Map<string, string[]>} Each headword's definitions, in the file's order.
 */
export function readDictionary(path) {
  const rows = readRows(path);
  // A title may stand above the names of the columns.
  const first = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  const columns = namedColumns(rows[first]);
  /** @type {Map<string, string[]>} */
  const definitions = new Map();
  for (const { line, cells } of rows.slice(columns ? first + 1 : 0)) {
    /** @param {string} cause */
    const fault = (cause) => new InputError(`${path}, line ${String(line)}: ${cause}`);
    const headword = (cells[columns?.headword ?? 0] ?? "").replace(/\p{Cf}/gu, "").replace(/\s+/g, " ");
    const definition = cells[columns?.definition ?? 1];
    if (cells.some((cell) => cell.includes("\ufffd") || cell.includes("\0")))
      throw fault("this is not UTF-8. Save the file as UTF-8");
    if (cells.some((cell) => cell.includes("\n") && cell.includes("\t"))) {
      throw fault("a quotation mark opens a cell that runs on into the next rows");
    }
    if (cells.length < 2) throw fault("expected a headword, a tab and a definition, but there is no tab");
    if (!headword) throw fault("the headword is empty");
    if (headword.length > LONGEST_HEADWORD)
      throw fault(`the headword is longer than ${String(LONGEST_HEADWORD)} characters`);
    if (!definition) throw fault(`"${headword}" has no definition`);
    if (!columns && cells.slice(2).some(Boolean)) {
      throw fault('there are more than two columns. Name two of them "headword" and "definition" in the first row');
    }
    const senses = definitions.get(headword) ?? [];
    if (!senses.includes(definition)) senses.push(definition);
    definitions.set(headword, senses);
  }
  if (definitions.size === 0) throw new InputError(`${path} has no entries`);
  return definitions;
}
