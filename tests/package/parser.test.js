import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { load as loadEnglish } from "kvisl/en/parser";
import { load as loadIcelandic } from "kvisl/is/parser";

const require = createRequire(import.meta.url);
const [en, is] = await Promise.all([loadEnglish(), loadIcelandic()]);
const model = (path) => readFileSync(new URL(`../../models/${path}.kvisl`, import.meta.url));
const arcs = (words) => words.map(({ head, relation }) => `${head}:${relation}`).join(" ");

test("a sentence gives plain words with offsets, corrections and arcs", () => {
  assert.deepEqual(en.parse(" I love u"), [
    { text: "I", start: 1, end: 2, head: 2, relation: "nsubj" },
    { text: "love", start: 3, end: 7, head: 0, relation: "root" },
    { text: "u", start: 8, end: 9, correction: "you", head: 2, relation: "obj" },
  ]);
  assert.equal(arcs(is.parse("Hún keypti nýjan bíl.")), "2:nsubj 0:root 4:amod 2:obj 2:punct");
});

test("only `off` leaves a misspelled word uncorrected", () => {
  const correction = (normalize) => is.parse("Hún sá thjodveginn.", { normalize })[2].correction;
  assert.deepEqual(["off", "direct", "integrated"].map(correction), [undefined, "þjóðveginn", "þjóðveginn"]);
});

test("tokens give what their sentence gives", () => {
  const tokens = ["Þau", "sáu", "🎉", "í", "gær", "."];
  assert.deepEqual(is.parse(tokens), is.parse(tokens.join(" ")));
  assert.deepEqual(is.parse(tokens.values()), is.parse(tokens));
});

test("offsets count UTF-16 units of the caller's own text", () => {
  const text = "👩‍👩‍👧 said \ud83d “cafe\u0301” 𝒳";
  const pieces = ["👩‍👩‍👧", "said", "\ud83d", "“", "cafe\u0301", "”", "𝒳"];
  const tokens = ["", "New York", "\ud83d", "\ude00", " ", "𝒳", ""];
  for (const [input, whole, expected] of [
    [text, text, pieces],
    [tokens, tokens.join(" "), tokens],
  ]) {
    const words = en.parse(input).map((word) => [word.text, whole.slice(word.start, word.end)]);
    assert.deepEqual(
      words,
      expected.map((piece) => [piece, piece]),
    );
  }
});

test("no words, one word and thousands of words each give a result", () => {
  for (const empty of ["", " \n", []]) assert.deepEqual(en.parse(empty), []);
  assert.equal(arcs(en.parse("Hello")), "0:root");
  const words = en.parse("we saw it and ".repeat(500), { normalize: "off" });
  assert.deepEqual([words.length, words.filter(({ head }) => head === 0).length], [2000, 1]);
});

test("a mistake gets its own error, and the parser goes on", () => {
  for (const sentence of [undefined, null, 3, {}, [1]]) assert.throws(() => en.parse(sentence), TypeError);
  assert.throws(() => en.parse("a", { normalize: true }), TypeError);
  assert.throws(() => en.parse("a", { normalize: "on" }), { name: "RangeError", message: /"integrated"/ });
  for (const sentence of ["a ".repeat(10_001), Array(10_001).fill("a")]) {
    assert.throws(() => en.parse(sentence), { name: "RangeError", message: /10000 words/ });
  }
  assert.equal(arcs(en.parse("Dogs bark")), "2:nsubj 0:root");
});

test("each model can be replaced", async () => {
  const [parser, speller, splitter] = ["is/parser", "is/spelling", "is/splitter"].map(model);
  const replaced = await require("kvisl/en/parser").load({ model: parser, speller, splitter });
  assert.equal(replaced.modelId, is.modelId);
  assert.deepEqual(replaced.parse("Hún sá thjodveginn."), is.parse("Hún sá thjodveginn."));
  await assert.rejects(loadEnglish({ model: splitter }), /not a Kvisl parser model/);
});
