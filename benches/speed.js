// Prints the speed tables of docs/figures.md: `npm run bench -- [peers] [operations] [--words N] [--against FOLDER]`.
// The folder is a built checkout of another commit.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { bundleWasmEntry } from "../scripts/bundle.js";
import { BENCH_ENTRY } from "../scripts/entries.js";
import { languagesWith } from "../scripts/languages.js";
import { ROOT } from "../scripts/system.js";
import { installNodePackages } from "../scripts/toolchain.js";
import { listedWords, runningText, shuffled } from "./lib/data.js";
import { inChromium, inNode } from "./lib/hosts.js";
import { LEMMA_IS_DATA } from "./lib/lemma-is.js";
import { pypiPeerRate, pypiPeersOf } from "./lib/peers.js";
import { output, releaseBuilds, WORK } from "./lib/programs.js";
import { testRows } from "./lib/scoring.js";
import { printTable, rounded } from "./lib/table.js";
import { milliseconds, ONE_WORD_CALLS, quantile } from "./lib/timing.js";

const { values, positionals } = parseArgs({
  options: { words: { type: "string", default: "1000000" }, against: { type: "string" } },
  allowPositionals: true,
});
installNodePackages("benches");
const { cli, native } = releaseBuilds();
await bundleWasmEntry(BENCH_ENTRY, WORK);

const LANGUAGES = languagesWith("splitter");
/** The peers that run in JavaScript are Icelandic, so that is what every interface is timed on. */
const ICELANDIC = LANGUAGES.find(({ tag }) => tag === "is");
const manyWords = shuffled(listedWords("is")).slice(0, Number(values.words) + ONE_WORD_CALLS);

const versus = (ours, theirs, unit = "") =>
  `${rounded(ours)}${unit} / ${rounded(theirs)}${unit} = ${rounded(ours / theirs)}`;
const kilobytes = (...paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length, 0) / 1000;

/** One form of each test lemma. */
function testWords(language) {
  const forms = new Map(shuffled(testRows(language)).map(([word, , lemma]) => [lemma || word, word]));
  return shuffled([...forms.values()]);
}

function inRust(language, words, ...operation) {
  const lines = output(
    native,
    [language, String(operation.length ? 1 : ONE_WORD_CALLS), ...operation],
    words.join("\n"),
  );
  return Object.fromEntries(
    lines
      .trim()
      .split("\n")
      .map((line) => line.split(" "))
      .map(([name, ...numbers]) => [name, numbers.map(Number)]),
  );
}

function timeCli(command, words, jobs = 1) {
  const options = { input: words.join("\n"), stdio: ["pipe", "ignore", "inherit"] };
  return milliseconds(() =>
    execFileSync(cli, [...command.split(" "), "--lang", "is", "--jobs", String(jobs)], options),
  );
}

/** The median ratio's pair, of five in which the two take turns. */
async function medianPair(one, other) {
  const pairs = [];
  for (let round = 0; round < 5; round++) pairs.push([await one(), await other()]);
  return pairs.sort((one, other) => one[0] / one[1] - other[0] / other[1])[2];
}

async function againstPypiPeers() {
  const rows = [];
  for (const language of LANGUAGES) {
    for (const peer of pypiPeersOf(language)) {
      const words = testWords(language);
      const ours = () => inRust(language.tag, words, "splitMany").splitMany[1];
      const pair = await medianPair(ours, () => pypiPeerRate(language, peer, words));
      rows.push([`${language.names.en} words a second, native / ${peer}`, versus(...pair)]);
    }
  }
  return rows;
}

async function peers() {
  const input = { words: testWords(ICELANDIC), text: runningText() };
  const columns = [];
  for (const host of [inNode, inChromium]) {
    const start = await medianPair(
      () => host("firstAnswer", { module: "kvisl" }),
      () => host("firstAnswer", { module: "lemmaIs" }),
    );
    const rates = await host("againstPeers", input);
    columns.push({
      "Import to first answer / lemma-is": versus(...start, " ms"),
      "Distinct words a second / lemma-is": versus(rates.kvisl, rates.lemmaIs),
      "The same / the paper's network on onnxruntime-web": versus(
        rates.kvisl,
        Math.max(rates.paperSingle, rates.paperBatched),
      ),
      "Our network, one word / on onnxruntime-web": versus(rates.kernelsSingle, rates.ortSingle),
      "Our network, batches / on onnxruntime-web": versus(rates.kernelsBatched, rates.ortBatched),
      "`analyze`, empty cache / distinct words": versus(rates.analyzeCold, rates.kvisl),
      "`analyze`, warm cache / distinct words": versus(rates.analyzeWarm, rates.kvisl),
      "`hyphenate`, empty cache / distinct words": versus(rates.hyphenateCold, rates.kvisl),
      "`hyphenate`, warm cache / distinct words": versus(rates.hyphenateWarm, rates.kvisl),
      "`split`, 99th percentile / mean of a batch": rounded(rates.slowWordInMeans),
    });
  }
  printTable(
    ["Measure", "Node", "Chromium"],
    Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]),
  );

  const some = manyWords.slice(0, 200_000);
  const cliRate = (jobs) => async () => (1000 * some.length) / (await timeCli("split --format brackets", some, jobs));
  const download = ({ tag }) => kilobytes(`dist/${tag}.wasm`, `dist/${tag}.js`);
  const lemmaIs = kilobytes(LEMMA_IS_DATA, "benches/node_modules/lemma-is/dist/index.mjs");
  printTable(
    ["Measure", "Result"],
    [
      ["Icelandic download, gzipped / lemma-is", versus(download(ICELANDIC), lemmaIs, " kB")],
      ...LANGUAGES.filter((language) => language !== ICELANDIC).map((language) => [
        `${language.names.en} download, gzipped`,
        `${rounded(download(language))} kB`,
      ]),
      ...(await againstPypiPeers()),
      ["CLI words a second, two threads / one", versus(...(await medianPair(cliRate(2), cliRate(1))))],
    ],
  );
}

async function against(folder) {
  const entry = (root, name) => pathToFileURL(resolve(root, `dist/${name}.node.js`)).href;
  const rates = await inNode("againstBuild", { module: entry(folder, "is"), text: runningText() });
  const rows = [["`analyze`, empty cache, words a second", versus(rates.ours, rates.theirs)]];
  for (const [name, method, input] of [
    ["is/spelling", "suggest", "logreglan"],
    ["is/parser", "parse", "Hesturinn hlupu yfir tunid."],
  ]) {
    const start = (root) => () => inNode("firstAnswer", { module: entry(root, name), method, input });
    rows.push([
      `\`kvisl/${name}\`, import to first answer`,
      versus(...(await medianPair(start(ROOT), start(folder))), " ms"),
    ]);
  }
  printTable(["Measure", "This build / the other, in Node"], rows);
}

/** One word is a whole run of the command. */
async function inCli() {
  const results = {};
  for (const name of ["split", "alternatives", "analyze", "terms", "hyphenate"]) {
    const singles = [];
    for (const word of manyWords.slice(0, 9)) singles.push(await timeCli(name, [word]));
    results[name] = [1000 * quantile(singles, 0.5), (1000 * manyWords.length) / (await timeCli(name, manyWords))];
  }
  return results;
}

/** Indexing documents of 50 words, and a query of one. */
async function inMiniSearch() {
  const [{ load }, { withKvisl }, { default: MiniSearch }] = await Promise.all(
    ["../dist/is.node.js", "../dist/minisearch.js", "minisearch"].map((module) => import(module)),
  );
  const index = new (withKvisl(MiniSearch, await load()))({ fields: ["text"] });
  const documents = Array.from({ length: manyWords.length / 50 }, (_, id) => ({
    id,
    text: manyWords.slice(50 * id, 50 * id + 50).join(" "),
  }));
  const indexing = await milliseconds(() => index.addAll(documents));
  const queries = manyWords.slice(0, ONE_WORD_CALLS);
  const searching = await milliseconds(() => queries.forEach((word) => index.search(word)));
  return { terms: [(1000 * searching) / queries.length, (1000 * manyWords.length) / indexing] };
}

async function operations() {
  const interfaces = {
    Rust: inRust("is", manyWords),
    CLI: await inCli(),
    Node: await inNode("everyOperation", { manyWords }),
    Chromium: await inChromium("everyOperation", { manyWords }),
    MiniSearch: await inMiniSearch(),
  };
  const cell = ([single, rate] = []) =>
    [single && `${rounded(single)} µs`, rate && `${rounded(rate)}/s`].filter(Boolean).join(", ");
  const rows = Object.keys(interfaces.Rust).map((name) => [
    `\`${name}\``,
    ...Object.values(interfaces).map((results) => cell(results[name])),
  ]);
  printTable(["Operation", ...Object.keys(interfaces)], rows);
}

for (const [name, table] of Object.entries({ peers, operations })) {
  if (positionals.length === 0 || positionals.includes(name)) await table();
}
if (values.against) await against(values.against);
