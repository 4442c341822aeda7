import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "kvisl/is";

const is = await load();
const texts = (parts) => parts.map(({ text }) => text);

test("a tree is a plain object with UTF-16 offsets", () => {
  const withoutConfidence = (key, value) => (key === "confidence" ? undefined : value);
  const noun = { kind: "word", wordClass: "noun" };
  assert.deepEqual(JSON.parse(JSON.stringify(is.analyze("🙂 Hæfnispróf")[0], withoutConfidence)), {
    ...{ text: "Hæfnispróf", start: 3, end: 13, lemma: "hæfnispróf", ...noun },
    parts: [
      { text: "Hæfnis", start: 3, end: 9, lemma: "hæfni", link: "s", ...noun },
      { text: "próf", start: 9, end: 13, lemma: "próf", ...noun },
    ],
  });
  assert.equal(is.split("félag").opaque, true);
  assert.deepEqual(
    is.leaves("óskemmtilegur").map(({ kind }) => kind),
    ["prefix", "word", "suffix"],
  );
});

test("every operation crosses the boundary", () => {
  assert.deepEqual(texts(is.leaves("raforkuþörf")), ["raf", "orku", "þörf"]);
  assert.deepEqual(texts(is.splitMany(new Set(["hús", " bíll "]))), ["hús", "bíll"]);
  const readings = is.alternatives("heimsenda", { limit: 2 }).map(({ tree }) => texts(tree.parts).join("|"));
  assert.deepEqual(readings.sort(), ["heims|enda", "heim|senda"]);
  assert.equal(is.lemmas("á")[0].wordClass, "preposition");
  assert.deepEqual(is.terms("Fótbolta"), ["fótbolta", "fótbolti", "fót", "fótur", "bolta", "bolti"]);
  assert.deepEqual(is.terms("Fótbolta", { query: true }), ["fótbolta", "fótbolti"]);
  assert.deepEqual(is.tokens("í fótbolta").at(-1), { term: "bolti", start: 5, end: 10, depth: 1 });
  assert.equal(is.hyphenate("🙂 fótbolti"), "🙂 fót\u00adbolti");
});

test("head finds the largest known head, even if isKnown calls the splitter", () => {
  const isKnown = (spelling) => is.split(spelling).text === "raforkuþörf" || spelling === "þörf";
  assert.equal(is.head("heildarraforkuþarfar", isKnown).text, "raforkuþarfar");
  assert.equal(
    is.head("heildarraforkuþarfar", () => false),
    undefined,
  );
});

test("overrides belong to the splitter that was given them", async () => {
  const own = await load({ keepWhole: ["Ísland"], splits: ["heim|senda"] });
  assert.deepEqual(texts(own.leaves("Íslandssaga")), ["Íslands", "saga"]);
  assert.deepEqual(texts(own.leaves("heimsenda")), ["heim", "senda"]);
  assert.deepEqual(texts(is.leaves("Íslandssaga")), ["Ís", "lands", "saga"]);
  await assert.rejects(load({ splits: ["heimsenda"] }), /mark its split with \|/);
  await assert.rejects(load({ keepWhole: "Ísland" }), TypeError);
});

test("a model file replaces the embedded model", async () => {
  const model = readFileSync(new URL("../../models/de/splitter.kvisl", import.meta.url));
  const de = await load({ model });
  assert.deepEqual(texts(de.leaves("Haustür")), ["Haus", "tür"]);
  assert.notEqual(de.modelId, is.modelId);
  await assert.rejects(load({ model: model.subarray(0, 1000) }), /damaged/);
});

test("a wrong argument throws its own error, and the splitter still works", () => {
  const tooLong = "a".repeat(2 ** 24 + 1);
  for (const name of [
    "split",
    "leaves",
    "alternatives",
    "analyze",
    "lemmas",
    "terms",
    "tokens",
    "indexTerms",
    "queryWords",
    "hyphenate",
  ]) {
    for (const value of [undefined, null, 7, ["hús"]]) assert.throws(() => is[name](value), TypeError);
    assert.throws(() => is[name](tooLong), RangeError);
  }
  for (const words of ["hús", ["hús", 7], null]) assert.throws(() => is.splitMany(words), TypeError);
  assert.throws(() => is.head("hús"), TypeError);
  assert.throws(() => is.alternatives("hús", { limit: -1 }), RangeError);
  assert.equal(is.analyze(tooLong.slice(1)).length, 1);
  assert.deepEqual(texts(is.leaves("fótbolti")), ["fót", "bolti"]);
});

test("markup that crosses a chunk's edge is left alone, and one call leaves nothing to the next", () => {
  const code = `<script>${"fótbolti ".repeat(5000)}`;
  assert.equal(is.hyphenate(`${code}</script>fótbolti ${code}`), `${code}</script>fót\u00adbolti ${code}`);
  assert.equal(is.hyphenate("fótbolti"), "fót\u00adbolti");
  assert.equal(is.hyphenate("{fótbolti}", { plain: true }), "{fót\u00adbolti}");
});
