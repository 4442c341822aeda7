// Measures the dictionary on FreeDict's entries, as Debian's dict-freedict-* packages install them.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { Problem, reportProblems, ROOT } from "../scripts/system.js";
import { launchChromium } from "../tests/support/browser.js";
import { compile } from "../www/dictionary/compile.js";
import { languages, loadSplitter } from "../www/dictionary/installed.js";
import { Typing } from "../www/dictionary/typing.js";
import { rowsOf, shuffled } from "./lib/data.js";
import { printTable, rounded } from "./lib/table.js";

const USAGE = `Usage: node benches/dictionary.js FREQUENCIES.tsv.gz [OUTPUT.tsv]   how many frequent Icelandic forms are answered
       node benches/dictionary.js --export deu-eng OUTPUT.tsv       a FreeDict dictionary as a table
       node benches/dictionary.js --scale                           the first answer, with few and many German entries`;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const FORMS = 50_000;
const WAYS = {
  listed: "Without Kvisl: the form is listed",
  headword: "Its headword is listed",
  alike: "It is listed but for accents",
  head: "Its head is listed",
  parts: "Only other parts are listed",
  none: "No answer",
};
const SIZES = [3_000, 300_000];
/** Both sizes have these, so that they give the same answers. */
const SHARED = ["Haus", "Tür", "Garten", "Schlüssel"];
const QUERIES = ["Häusern", "Gartentürschlüssel"];
const ROUNDS = 11;

/** A dictd index gives each article's offset and length in base 64. An article is a headword line and translations. */
function readFreeDict(pair) {
  const stem = `/usr/share/dictd/freedict-${pair}`;
  const articles = gunzipSync(readFileSync(`${stem}.dict.dz`));
  const number = (digits) => [...digits].reduce((sum, digit) => 64 * sum + BASE64.indexOf(digit), 0);
  const definitions = new Map();
  for (const [key, offset, length] of rowsOf(`${stem}.index`)) {
    const article = articles.toString("utf8", number(offset), number(offset) + number(length));
    const [first, ...lines] = article.trimEnd().split("\n");
    const [headword, sense] = [first.replace(/ [/<].*/, "").trim(), lines.join("\n")];
    if (key.startsWith("00database") || !headword || headword.length > 256 || !sense.trim()) continue;
    definitions.set(headword, [...new Set([...(definitions.get(headword) ?? []), sense])]);
  }
  return definitions;
}

function writeTable(path, definitions) {
  const row = (...cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join("\t")}\n`;
  const rows = [...definitions].flatMap(([headword, senses]) => senses.map((sense) => row(headword, sense)));
  writeFileSync(path, row("headword", "definition") + rows.join(""));
}

function commonestForms(path) {
  const counts = new Map();
  for (const [word, count] of rowsOf(path)) {
    const form = word.toLowerCase();
    if (/^\p{L}+$/u.test(form)) counts.set(form, (counts.get(form) ?? 0) + Number(count));
  }
  return [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)).slice(0, FORMS);
}

async function printCoverage(frequencies, definitions) {
  const language = languages().find(({ tag }) => tag === "is");
  const splitter = await loadSplitter(language);
  const { dictionary } = await compile(definitions, language.tag, new Typing(language.standIns), splitter);
  const headwords = new Set([...definitions.keys()].map((headword) => headword.toLowerCase()));
  const forms = [];
  for (const [form, count] of commonestForms(frequencies)) {
    const { by } = await dictionary.lookUp(form);
    // Without Kvisl, `thörf` would not find `þörf`.
    forms.push({ count, by: by === "listed" && !headwords.has(form) ? "alike" : by });
  }
  const occurrences = (some) => some.reduce((sum, { count }) => sum + count, 0);

  function row(title, ...ways) {
    const some = forms.filter(({ by }) => ways.includes(by));
    const shares = [some.length / forms.length, occurrences(some) / occurrences(forms)];
    return [title, some.length.toLocaleString("en"), ...shares.map((share) => `${(100 * share).toFixed(1)}%`)];
  }
  console.log(`${headwords.size} headwords, model ${splitter.modelId}\n`);
  printTable(
    ["Answer", "Forms", "Share of forms", "Share of their occurrences"],
    [
      ...Object.entries(WAYS).map(([way, title]) => row(title, way)),
      row("With Kvisl: the form, its headword or its head", "listed", "headword", "head"),
    ],
  );
}

/** From the start of the navigation to the answer's being in the page, in a browser context that has nothing cached. */
async function firstAnswerMs(browser, url) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    window.answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => document.querySelector("article") && resolve(performance.now()));
      observer.observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto(url);
  const milliseconds = await page.evaluate(() => window.answered);
  await page.close();
  return milliseconds;
}

async function printScale(definitions) {
  const scratch = mkdtempSync(join(tmpdir(), "kvisl-"));
  const browser = await launchChromium();
  try {
    const headwords = [...new Set([...SHARED, ...shuffled([...definitions.keys()])])];
    const sites = SIZES.map((size) => {
      const [table, folder] = [join(scratch, `${size}.tsv`), join(scratch, String(size))];
      writeTable(
        table,
        headwords.slice(0, size).map((headword) => [headword, definitions.get(headword)]),
      );
      execFileSync(process.execPath, [join(ROOT, "dist/dictionary/command.js"), table, folder, "--lang", "de"]);
      return pathToFileURL(join(folder, "index.html"));
    });
    const rows = [];
    for (const query of QUERIES) {
      const times = sites.map(() => []);
      // In turns, so that a busy machine slows both alike.
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, site] of sites.entries())
          times[index].push(await firstAnswerMs(browser, `${site}#${query}`));
      }
      const [few, many] = times.map((some) => some.sort((a, b) => a - b)[ROUNDS >> 1]);
      rows.push([query, ...[few, many, many / few].map(rounded)]);
    }
    printTable(["First answer", ...SIZES.map((size) => `${size.toLocaleString("en")} entries, ms`), "Ratio"], rows);
  } finally {
    await browser.close();
    rmSync(scratch, { recursive: true });
  }
}

await reportProblems(async () => {
  const options = { export: { type: "string" }, scale: { type: "boolean" } };
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const [first, output] = positionals;
  if (values.scale) return printScale(readFreeDict("deu-eng"));
  if (!first) throw new Problem(USAGE);
  const definitions = readFreeDict(values.export ?? "isl-eng");
  if (values.export) return writeTable(first, definitions);
  if (output) writeTable(output, definitions);
  await printCoverage(first, definitions);
});
