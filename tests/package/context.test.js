// Headwords follow the sentence, wherever a long text is cut on its way into the wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "kvisl/is";

const is = await load();
const SENTENCE = "Hún á bíl og hann er á götunni.";
const readings = (trees) => trees.map(({ text, lemma, wordClass }) => `${text} ${lemma} ${wordClass}`);

test("one form gets two headwords in one sentence", () => {
  const lemmas = is.analyze(SENTENCE).flatMap(({ text, lemma }) => (text === "á" ? [lemma] : []));
  assert.deepEqual(lemmas, ["eiga", "á"]);
});

test("no headword depends on where a chunk ends", () => {
  const expected = readings(is.analyze(SENTENCE));
  const terms = is.tokens(SENTENCE).map(({ term }) => term);
  for (const space of [" ", "\u0085"]) {
    for (let padding = 2 ** 14 - SENTENCE.length - 2; padding <= 2 ** 14 + 1; padding++) {
      const text = space.repeat(padding) + SENTENCE;
      assert.deepEqual(readings(is.analyze(text)), expected, `after ${padding} spaces`);
      assert.deepEqual(
        is.tokens(text).map(({ term }) => term),
        terms,
      );
    }
  }
});

test("lemmas gives probabilities and grammar", () => {
  const [{ probability, ...reading }] = is.lemmas("heilsuna");
  const grammar = ["Case=Acc|Definite=Def|Gender=Fem|Number=Sing"];
  assert.deepEqual(reading, { lemma: "heilsa", wordClass: "noun", grammar });
  assert.ok(probability > 0.9 && probability <= 1);
  assert.deepEqual(is.lemmas("1984"), [{ lemma: "1984", probability: 1 }]);
});

test("lemmasAt counts UTF-16 units, anywhere in a long text", () => {
  const text = `${"🐴 ".repeat(20_000)}Hún fer til kirkju og á bíl.`;
  const at = (word) => is.lemmasAt(text, text.lastIndexOf(word))[0];
  assert.deepEqual(at("irkju").grammar, ["Case=Gen|Definite=Ind|Gender=Fem|Number=Sing"]);
  assert.equal(at("bíl").lemma, "bíll");
  assert.deepEqual([at(" "), is.lemmasAt(text, text.length)[0]], [undefined, undefined]);
  assert.throws(() => is.lemmasAt(text, -1), RangeError);
  assert.throws(() => is.lemmasAt(text), TypeError);
});
