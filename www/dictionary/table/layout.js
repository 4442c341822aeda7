// Finds where a table's entries start, and which columns hold them. What it takes for granted, it says.

import { InputError } from "../errors.js";
import { columnNames, namedColumns } from "./names.js";

/** @import { Columns } from "./names.js" */
/** @import { Row } from "./rows.js" */

/**
 * @typedef {object} Given What the owner has said.
 * @property {string} language
 * @property {number | "none"} [header] A line.
 * @property {Columns} [columns]
 */

/** The header is looked for among this many rows. */
const TOP_ROWS = 10;

/** @param {Row} row */
const quoted = ({ cells }) => JSON.stringify(cells.filter(Boolean).join(" | ").slice(0, 60));

/**
 * A row such as `orð | word` says the same twice, as an entry does. One with a single known name could be either.
 * @param {(string | undefined)[]} meanings
 */
function mayBeHeader(meanings) {
  const known = meanings.filter(Boolean);
  return known.length === 1 || new Set(known).size > 1;
}

/**
 * @param {string} path
 * @param {Row[]} rows
 * @param {Given} given
 */
export function layoutOf(path, rows, { language, header: headerLine, columns: givenColumns }) {
  const meaningOf = columnNames(language);
  /** @param {Row} row */
  const columnsIn = (row) => namedColumns(row.cells.map(meaningOf), language);
  /** @param {Row} row */
  const at = (row) => `${path}, line ${String(row.line)}: ${quoted(row)}`;

  const top = rows.slice(0, TOP_ROWS);
  const header = headerLine ? rows.find(({ line }) => line === headerLine) : top.find(columnsIn);
  if (typeof headerLine === "number" && !header) {
    throw new InputError(`${path} has no row that starts on line ${String(headerLine)}, which --header names`);
  }
  const first = header ?? top.find(({ cells, fault }) => fault ?? cells.filter(Boolean).length > 1);
  const titles = first ? rows.slice(0, rows.indexOf(first)) : [];
  const notes = titles.map((row) => `${at(row)} is taken for a title, and left out`);

  const named = header && columnsIn(header);
  const margin = Math.max(0, first?.cells.findIndex(Boolean) ?? 0);
  const left = rows.slice(titles.length).some(({ cells }) => cells.slice(0, margin).some(Boolean)) ? 0 : margin;
  const columns = givenColumns ?? named ?? { headword: left, definition: left + 1 };

  if (header && !headerLine) {
    const [headword, definition] = [columns.headword, columns.definition].map((place) => header.cells[place]);
    notes.push(
      `${at(header)} is the header. Headwords are under "${headword ?? ""}", definitions under "${definition ?? ""}"`,
    );
  } else if (first && !headerLine) {
    const advice = `If it names the columns, add --header ${String(first.line)}`;
    if (mayBeHeader(first.cells.map(meaningOf))) {
      throw new InputError(`${at(first)} may be a header or an entry. ${advice}. If not, add --header none`);
    }
    const headword = first.cells[columns.headword] ?? "";
    notes.push(`${at(first)} is taken for the first entry, with the headword "${headword}". ${advice}`);
  }

  // A cell beyond these would be lost. Most often it is the rest of a definition, after a comma.
  const width = (named ?? givenColumns) ? (header?.cells.length ?? Infinity) : left + 2;
  return { body: rows.slice(titles.length + (header ? 1 : 0)), columns, width, notes };
}
