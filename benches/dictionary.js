// How many frequent word forms the example dictionary answers from FreeDict's Icelandic entries, with and without Kvisl.
// Usage: node benches/dictionary.js FREQUENCIES.tsv.gz [OUTPUT.tsv]

import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { load } from "../dist/is.node.js";
import { Dictionary, keyOf } from "../www/dictionary/lookup.js";

const FREEDICT = "/usr/share/dictd/freedict-isl-eng";
const FORMS = 50_000;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const WAYS = {
  listed: "Without Kvisl: the form is listed",
  headword: "Its headword is listed",
  head: "Its head is listed",
  parts: "Only other parts are listed",
  none: "No answer",
};

const rowsOf = (bytes) =>
  bytes
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));

/** A dictd index gives each article's offset and length in base 64. An article is a headword line and translations. */
function readFreeDict() {
  const articles = gunzipSync(readFileSync(`${FREEDICT}.dict.dz`));
  const number = (digits) => [...digits].reduce((sum, digit) => 64 * sum + BASE64.indexOf(digit), 0);
  return rowsOf(readFileSync(`${FREEDICT}.index`))
    .filter(([key]) => !key.startsWith("00database"))
    .map(([, offset, length]) => {
      const article = articles.toString("utf8", number(offset), number(offset) + number(length));
      const [first, ...translations] = article.trim().split("\n");
      return { headword: first.replace(/ [/<].*/, ""), senses: [translations.join("; ")], compounds: [] };
    });
}

function commonestForms(path) {
  const counts = new Map();
  for (const [word, count] of rowsOf(gunzipSync(readFileSync(path)))) {
    const form = word.toLowerCase();
    if (/^\p{L}+$/u.test(form)) counts.set(form, (counts.get(form) ?? 0) + Number(count));
  }
  return [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)).slice(0, FORMS);
}

const [frequencies, output] = process.argv.slice(2);
if (!frequencies) throw new Error("Usage: node benches/dictionary.js FREQUENCIES.tsv.gz [OUTPUT.tsv]");
const entries = readFreeDict();
if (output) writeFileSync(output, entries.map(({ headword, senses }) => `${headword}\t${senses[0]}\n`).join(""));

const splitter = await load();
const dictionary = new Dictionary(entries, splitter);
const forms = commonestForms(frequencies).map(([form, count]) => ({ count, by: dictionary.lookUp(form).by }));
const occurrences = (some) => some.reduce((sum, { count }) => sum + count, 0);

function report(title, ...ways) {
  const some = forms.filter(({ by }) => ways.includes(by));
  const shares = [some.length / forms.length, occurrences(some) / occurrences(forms)];
  console.log(
    `| ${title} | ${some.length.toLocaleString("en")} | ${shares.map((share) => `${(100 * share).toFixed(1)}%`).join(" | ")} |`,
  );
}

console.log(`${new Set(entries.map(({ headword }) => keyOf(headword))).size} headwords, model ${splitter.modelId}\n`);
console.log("| Answer | Forms | Share of forms | Share of their occurrences |\n|---|--:|--:|--:|");
for (const [way, title] of Object.entries(WAYS)) report(title, way);
report("With Kvisl: the form, its headword or its head", "listed", "headword", "head");
