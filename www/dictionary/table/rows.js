// Cuts a TSV or CSV into rows and cells, as an editor or a spreadsheet saves it.

import { readFileSync, statSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../errors.js";

/** @typedef {{ line: number, cells: string[], raw: string, fault?: string }} Row */

const LINE_BREAK = /\r\n?|\n/g;
export const SEPARATORS = { "\t": "tab", ";": "semicolon", ",": "comma" };
/** How a zip file, such as .xlsx and .ods, and an .xls begin. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;
const SAMPLE_CHARACTERS = 50_000;

/** @param {string} path */
function readText(path) {
  if (statSync(path).isDirectory()) throw new InputError(`${path} is a folder. Name the table first, then the folder`);
  const bytes = readFileSync(path);
  if (WORKBOOK.test(bytes.toString("hex", 0, 4))) {
    throw new InputError(
      `${path} is a workbook or an archive, not text. Export the sheet as CSV: in Excel, File > Save As > "CSV UTF-8"`,
    );
  }
  // The parser can read UTF-16 itself, but garbles a cell of it that has a stray quotation mark.
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes).replace(LINE_BREAK, "\n");
  const damage = text.search(/[\ufffd\0]/);
  if (damage < 0) return text;
  const line = String(text.slice(0, damage).split("\n").length);
  throw new InputError(`${path}, line ${line}: this is not UTF-8. Save the file as UTF-8: in Excel, as "CSV UTF-8"`);
}

/**
 * A definition may hold commas and semicolons, so each line votes for its tab, or else for the sign that comes first.
 * @param {string} text
 */
function separatorOf(text) {
  const unquoted = text.slice(0, SAMPLE_CHARACTERS).replace(/(?<=^|[\t;,] *)"([^"]|"")*"(?=$|[\t;,])/gm, "cell");
  const votes = unquoted.split("\n").map((line) => (line.trim().includes("\t") ? "\t" : /[;,]/.exec(line)?.[0]));
  /** @param {string} sign */
  const count = (sign) => votes.filter((vote) => vote === sign).length;
  const signs = /** @type {(keyof typeof SEPARATORS)[]} */ (Object.keys(SEPARATORS));
  return signs.reduce((best, sign) => (count(sign) > count(best) ? sign : best));
}

/**
 * A true cell of several lines is quoted by the rules. A tab may indent its lines, but after text it is another row's.
 * @param {string} cell
 * @param {string} raw Its row, as written.
 * @param {string} separator
 */
function runsOn(cell, raw, separator) {
  if (!cell.includes("\n")) return false;
  const isWellQuoted = raw.includes(`"${cell.replaceAll('"', '""')}"`);
  return !isWellQuoted || (separator === "\t" && /\n[^\S\n]*\S[^\t\n]*\t/.test(cell));
}

/**
 * @param {string} text
 * @param {string} separator
 * @param {number} line Where the text starts.
 * @returns {Row[]}
 */
function parseRows(text, separator, line = 1) {
  const firstLine = line;
  /** @type {Row[]} */
  const rows = [];
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: "\n",
      ltrim: separator !== "\t",
      relax_quotes: true,
      relax_column_count: true,
      raw: true,
      on_record(/** @type {unknown} */ parsed) {
        const { record: cells, raw } = /** @type {{ record: string[], raw: string }} */ (parsed);
        const isRunaway = cells.some((cell) => runsOn(cell, raw, separator));
        const fault = isRunaway ? "a quotation mark opens a cell that runs on into the next rows" : undefined;
        rows.push({ line, cells, raw, fault });
        line += cells.join("").split("\n").length;
        return null;
      },
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const [raw = "", ...rest] = text.split("\n").slice(line - firstLine);
    const open = { line, cells: raw.split(separator), raw, fault: "a quotation mark opens a cell and is never closed" };
    return [...rows, open, ...parseRows(rest.join("\n"), separator, line + 1)];
  }
}

/**
 * Quotation marks are rare in a TSV, and are text unless a spreadsheet would have put them there: around every cell,
 * around one with a tab, a line break or a quotation mark, or, as Excel does, around each one with a comma.
 * @param {Row[]} rows
 */
function restoreQuotations(rows) {
  /** @type {(row: Row, cell: string) => boolean} */
  const isQuoted = ({ raw }, cell) => raw.includes('"') && raw.split(/[\t\n]/).includes(`"${cell}"`);
  /** @type {(row: Row, cell: string) => boolean} */
  const isBare = (row, cell) => /\p{L}/u.test(cell) && !/["\t\n]/.test(cell) && !isQuoted(row, cell);
  const quotesCommas = !rows.some((row) => row.cells.some((cell) => cell.includes(",") && isBare(row, cell)));
  for (const row of rows.filter((row) => row.raw.includes('"') && row.cells.some((cell) => isBare(row, cell)))) {
    const isText = (/** @type {string} */ cell) => cell.trim() && !(quotesCommas && cell.includes(","));
    row.cells = row.cells.map((cell) => (isQuoted(row, cell) && isText(cell) ? `"${cell}"` : cell));
  }
}

/**
 * A cell of several lines keeps the indent of its first.
 * @param {string} cell
 */
function tidy(cell) {
  const text = cell.normalize().trimEnd();
  return text.trimStart().includes("\n") ? text.replace(/^\s*\n/, "") : text.trimStart();
}

/**
 * The rows that hold anything, and what parts their cells.
 * @param {string} path
 */
export function readRows(path) {
  const text = readText(path);
  const separator = separatorOf(text);
  const rows = parseRows(text, separator);
  if (separator === "\t") restoreQuotations(rows);
  for (const row of rows) row.cells = row.cells.map(tidy);
  return { rows: rows.filter(({ cells }) => cells.some(Boolean)), separator };
}
