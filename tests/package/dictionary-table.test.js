// Reading a dictionary's table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readTable } from "../../www/dictionary/table/read.js";
import { saved } from "./dictionary-support.js";

const read = (t, content, given) => readTable(saved(t, content), { language: "is", ...given });
const sensesIn = (t, content, given) => Object.fromEntries(read(t, content, given).definitions);

test("a file reads the same however it was saved", (t) => {
  const clean = 'bók\tbook\nfé\tsheep; ewes\nfé\t"money", in a word\n';
  const csv = 'bók,book\nfé,sheep; ewes\nfé,"""money"", in a word"\n';
  for (const content of [
    clean,
    clean.normalize("NFD").trim(),
    `\ufeffOrðasafn\t\r\nOrð\tSkýring\r\n${clean.replaceAll("\n", "\r\n\t\r\n")}`,
    `Orðasafn, 2. útgáfa\n\n${clean}`,
    clean.replace("\n", "\r\n"),
    clean.replace(/^(?=.)/gm, "\t"),
    Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`, "utf16le"),
    'id\tDefinition\tHeadword\n1\tbook\t bók\n2\tsheep; ewes\tfé\n3\t"""money"", in a word"\tfé\n',
    '"bók"\t"book"\n"fé"\t"sheep; ewes"\n"fé"\t"""money"", in a word"\n',
    csv,
    `My words,\nTerm,Definition\n${csv}`,
    'sep=;\nbók;book\nfé; "sheep; ewes"\nfé;"""money"", in a word"\n',
    `Íslenska\tEnska\n${clean}`,
    `Orð\tEnglish\n${clean}`,
    `Begriff\tErklärung\n${clean}`,
  ]) {
    assert.deepEqual(sensesIn(t, content), { bók: ["book"], fé: ["sheep; ewes", '"money", in a word'] }, content);
  }
});

test("a definition keeps its lines and indents", (t) => {
  const definition = "  1. a book\n\tbound\n\n    of paper";
  assert.deepEqual(sensesIn(t, `bók\t"\n${definition}\n"\n`), { bók: [definition] });
});

test("quotation marks are text where no spreadsheet would have added them", (t) => {
  assert.deepEqual(sensesIn(t, 'hundur\t"dog"\n'), { hundur: ['"dog"'] });
  assert.deepEqual(sensesIn(t, 'hundur\t"dog, hound"\n'), { hundur: ["dog, hound"] });
  assert.deepEqual(sensesIn(t, 'hæ\t"hi, you"\nfé\tsheep, ewes\n').hæ, ['"hi, you"']);
});

test("a title of two cells does not hide the header, and the columns that were chosen are named", (t) => {
  for (const header of ["Definition\tHeadword", "Enska\tÍslenska"]) {
    const { definitions, notes } = read(t, `My words\t2026\n${header}\nbook\tbók\n`);
    assert.deepEqual([...definitions], [["bók", ["book"]]]);
    assert.match(notes[0], /line 1: "My words \| 2026" is taken for a title/);
    assert.ok(notes[1].includes(`Headwords are under "${header.split("\t")[1]}"`), notes[1]);
  }
});

test("a first row that may be a header is not decided in silence", (t) => {
  const doubtful = "Word\tNotes\nbók\tbook\n";
  assert.throws(
    () => read(t, doubtful),
    /line 1: "Word \| Notes" may be a header or an entry.*--header 1.*--header none/,
  );
  assert.deepEqual(sensesIn(t, doubtful, { header: 1 }), { bók: ["book"] });
  assert.deepEqual(sensesIn(t, doubtful, { header: "none" }), { Word: ["Notes"], bók: ["book"] });
  assert.throws(() => read(t, doubtful, { header: 9 }), /no row that starts on line 9/);

  for (const [headword, definition] of [
    ["orð", "word"],
    ["íslenska", "Icelandic"],
    ["A", "B"],
  ]) {
    const { definitions, notes } = read(t, `${headword}\t${definition}\nbók\tbook\n`);
    assert.deepEqual(definitions.get(headword), [definition]);
    assert.match(notes[0], /line 1: .* is taken for the first entry.*--header 1/);
    assert.ok(notes[0].includes(`the headword "${headword}"`), notes[0]);
  }
});

test("columns can be chosen by number", (t) => {
  assert.deepEqual(sensesIn(t, "book\tf.\tbók\n", { columns: { headword: 2, definition: 0 } }), { bók: ["book"] });
});

test("a file that cannot be read gets its line and the cause", (t) => {
  for (const [content, message] of [
    ["\n", /has no entries/],
    ["bók\nfé\n", /line 1: .*no tab/],
    ["a\tb\n\nbók,book\n", /line 3: .*no tab/],
    ['a\t"two\nlines"\nbók\t\n', /line 3: "bók" has no definition/],
    ["bók\tf.\tbook\n", /line 1: .*more than 2 columns/],
    ["word,meaning\nfé,sheep, money\n", /line 2: .*more than 2 columns.*comma in quotation marks/],
    ['c\t"open\nd\tshut"\n', /line 1: a quotation mark/],
    ['a,b\nc,"open\nd,e\nf,"g, h"\n', /line 2: a quotation mark/],
    [Buffer.from("a\tb\nbók\tbook\n", "latin1"), /line 2: .*UTF-8/],
    [Buffer.from("504b030414000600", "hex"), /workbook.*CSV UTF-8/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /workbook.*CSV UTF-8/],
  ]) {
    assert.throws(() => read(t, content), message);
  }
});

test("all bad rows are reported at once", (t) => {
  assert.throws(
    () => read(t, 'a\tb\nc\t\n\td\ne\t"open\nf\tg\nh\n'),
    /4 rows cannot be read.*\n.*line 2: .*\n.*line 3: .*\n.*line 4: .*never closed\n.*line 6: .*no tab$/,
  );
});
