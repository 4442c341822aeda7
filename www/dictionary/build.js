#!/usr/bin/env node
// The command `kvisl-dictionary`: turns a table of headwords and definitions into a site.

import { join, parse } from "node:path";
import { parseArgs } from "node:util";
import { InputError } from "./errors.js";
import { siteFiles } from "./files.js";
import { lastBuildIn, writeSite } from "./folder.js";
import { languages } from "./installed.js";
import { isLocale, LOCALES } from "./locales/index.js";
import { readTable } from "./table/read.js";

/** @param {string[]} choices */
const oneOf = (choices) => new Intl.ListFormat("en", { type: "disjunction" }).format(choices);

const LANGUAGES = languages();
const LANGUAGE_CHOICES = oneOf(LANGUAGES.map(({ tag }) => tag));
const LOCALE_CHOICES = oneOf(Object.keys(LOCALES));
const USAGE = `Usage: kvisl-dictionary TABLE FOLDER [options]

Builds a dictionary site from a TSV or CSV of headwords and definitions.

  --lang TAG       The language of the headwords: ${LANGUAGE_CHOICES} (default: ${LANGUAGES[0].tag})
  --locale TAG     The language of the interface: ${LOCALE_CHOICES} (default: en)
  --title TEXT     The dictionary's name (default: the file's)
  --header LINE    The line that names the columns, or "none" (default: found by the names)
  --columns H,D    The numbers of the headword's and the definition's column, such as 2,1`;

/**
 * @param {string | undefined} text
 * @returns {number | "none" | undefined}
 */
function headerLine(text) {
  if (text === undefined) return undefined;
  if (/^(none|[1-9]\d*)$/.test(text)) return text === "none" ? text : Number(text);
  throw new InputError(`--header must be a line's number or "none", not "${text}"`);
}

/** @param {string | undefined} text */
function columnPlaces(text) {
  if (text === undefined) return undefined;
  const [, headword, definition] = /^([1-9]\d*),([1-9]\d*)$/.exec(text) ?? [];
  if (headword !== definition) return { headword: Number(headword) - 1, definition: Number(definition) - 1 };
  throw new InputError(`--columns must be two different numbers, such as 2,1, not "${text}"`);
}

/** @param {string[]} notes */
function tell(notes) {
  for (const note of notes) console.error(`note: ${note}`);
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      lang: { type: "string", default: LANGUAGES[0].tag },
      locale: { type: "string", default: "en" },
      title: { type: "string" },
      header: { type: "string" },
      columns: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [table, folder, extra] = positionals;
  const { lang, locale } = values;
  const language = LANGUAGES.find(({ tag }) => tag === lang);
  if (!table || !folder || extra) throw new InputError(`expected a table and a folder\n\n${USAGE}`);
  if (!language) throw new InputError(`--lang must be ${LANGUAGE_CHOICES}, not "${lang}"`);
  if (!isLocale(locale)) throw new InputError(`--locale must be ${LOCALE_CHOICES}, not "${locale}"`);
  const layout = { language: lang, header: headerLine(values.header), columns: columnPlaces(values.columns) };
  const lastBuild = lastBuildIn(folder);

  const { definitions, notes } = readTable(table, layout);
  tell(notes);
  const files = await siteFiles(definitions, { title: values.title || parse(table).name, language, locale });
  tell(writeSite(folder, files, lastBuild));
  const count = `${definitions.size.toLocaleString("en")} ${definitions.size === 1 ? "entry" : "entries"}`;
  console.error(`Wrote ${count}. Open ${join(folder, "index.html")}`);
}

try {
  await main();
} catch (error) {
  // Node's own errors have a code, and already name the file or the option.
  if (!(error instanceof InputError || (error instanceof Error && "code" in error))) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
