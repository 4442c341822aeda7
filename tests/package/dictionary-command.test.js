// The command `kvisl-dictionary`, and what it does to a folder.

import assert from "node:assert/strict";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { languagesWith } from "../../scripts/languages.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";
import { buildInto, built, contentsOf, fillerRows, itemsOf, runCommand, saved } from "./dictionary-support.js";

const TABLE = "bók\tbook\n";
const textOf = (folder, name) => readFileSync(join(folder, name), "utf8");
const setAside = (folder) => readdirSync(folder).filter((name) => name.endsWith(".old"));

test("it overwrites no one's files", (t) => {
  const folder = writeFiles(scratchFolder(t), { "index.html": "mine" });
  const { status, stderr } = runCommand(saved(t, TABLE), folder);
  assert.equal(status, 1);
  assert.match(stderr, /holds other files/);
  assert.deepEqual([readdirSync(folder), textOf(folder, "index.html")], [["index.html"], "mine"]);
});

test("a bad option or table gets its cause, and nothing is written", (t) => {
  const folder = join(scratchFolder(t), "site");
  const table = saved(t, TABLE);
  for (const [args, message] of [
    [[table, folder, "--lang", "und"], /--lang must be is\b.*, not "und"/],
    [[table, folder, "--locale", "fr"], /--locale must be en, is, or de/],
    [[table, folder, "--header", "0"], /--header must be/],
    [[table, folder, "--columns", "1,1"], /--columns must be/],
    [[table], /Usage: kvisl-dictionary/],
    [[scratchFolder(t), folder], /is a folder/],
    [[saved(t, `${TABLE}fé\t\n`), folder], /line 2/],
  ]) {
    const { status, stderr } = runCommand(...args);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.ok(!existsSync(folder));
});

test("every splitter's language builds, with a speller if it has one", (t) => {
  for (const { tag, speller } of languagesWith("splitter")) {
    assert.equal(existsSync(join(built(t, TABLE, "--lang", tag), "spelling.js")), Boolean(speller));
  }
});

test("a rebuild keeps the owner's files and edits, and removes its own old ones", (t) => {
  const folder = built(t, TABLE);
  const [oldShard] = readdirSync(join(folder, "entries"));
  writeFiles(folder, { "custom.css": "h1 { color: red }", "logo.svg": "<svg/>" });
  for (const name of ["style.css", "index.html"]) appendFileSync(join(folder, name), "/* mine */");

  assert.match(buildInto(t, folder, "Buch\tbook\n", "--lang", "de"), /style\.css has your edits, and is kept/);
  for (const name of ["style.css", "index.html"]) assert.ok(textOf(folder, name).endsWith("/* mine */"));
  assert.deepEqual([textOf(folder, "custom.css"), textOf(folder, "logo.svg")], ["h1 { color: red }", "<svg/>"]);
  for (const name of [`entries/${oldShard}`, "spelling.js"]) assert.ok(!existsSync(join(folder, name)), name);

  const said = buildInto(t, folder, TABLE, "--title", "New name");
  const [copy, ...others] = setAside(folder);
  assert.deepEqual(others, []);
  assert.ok(said.includes(copy) && textOf(folder, copy).endsWith("/* mine */"));
  assert.match(textOf(folder, "index.html"), /<title>New name/);
});

test("a folder with a single entries.js is upgraded, and its page and styles are set aside", (t) => {
  const earlier = { "kvisl.js": "1", "entries.js": "2", "main.js": "3", "index.html": "page", "style.css": "styles" };
  const folder = writeFiles(scratchFolder(t), earlier);
  buildInto(t, folder, TABLE);
  assert.ok(!existsSync(join(folder, "entries.js")));
  assert.deepEqual(
    setAside(folder)
      .map((name) => textOf(folder, name))
      .sort(),
    ["page", "styles"],
  );
});

test("a new entry changes few of the files of entries", (t) => {
  const folder = built(t, fillerRows());
  const before = readdirSync(join(folder, "entries"));
  buildInto(t, folder, `afl\t${"power ".repeat(500)}\n${fillerRows()}`);
  const changed = readdirSync(join(folder, "entries")).filter((name) => !before.includes(name));
  assert.ok(before.length > 20 && changed.length > 0 && changed.length <= 4, `${changed.length} of ${before.length}`);
});

test("a file of entries stands for no stretch of the alphabet", (t) => {
  const folder = built(t, fillerRows());
  const files = contentsOf(folder).entries.map((shard) => itemsOf(folder, shard));
  const fileWith = new Map(files.flatMap((rows) => rows.map(([headword]) => [headword, rows])));
  const headwords = [...fileWith.keys()].sort();
  const besideNext = headwords.filter((word, index) => fileWith.get(word) === fileWith.get(headwords[index + 1]));
  assert.ok(besideNext.length < (2 * headwords.length) / files.length, `${besideNext.length} in ${files.length} files`);
});
