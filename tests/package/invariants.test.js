import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "kvisl/is";
import { languagesWith } from "../../scripts/languages.js";
import { checkText, checkTree, checkWord } from "../support/invariants.js";
import { loadWithMemory } from "../support/memory.js";

const WORDS = ["raf", "orku", "þörf", "Ísland", "ó", "Fuß", "ball", "Tuer", "s", "heims", "enda", "ẞ"];
const ODDITIES = [
  ..."--\u00ad\u200b\ufeff\u0301\u0085İǅﬁ3 \n.@東🙂𝒜\0",
  "\ud83d",
  "\ude42",
  ".is",
  "://",
  ..."_:*<>{}[]`₂",
  "*innen",
  "- und ",
];

function randomStrings(seed, count) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const piece = () => (below(3) ? WORDS[below(WORDS.length)] : ODDITIES[below(ODDITIES.length)]);
  return Array.from({ length: count }, () => Array.from({ length: below(8) }, piece).join(""));
}

for (const { tag, names } of languagesWith("splitter")) {
  const language = names.en;
  const splitter = await (await import(`kvisl/${tag}`)).load();
  const inputs = randomStrings(language.length, 3000);

  test(`${language}: the invariants hold for any string, alone or in a batch`, () => {
    const batch = splitter.splitMany(inputs);
    inputs.forEach((input, index) => {
      checkWord(input, batch[index]);
      assert.deepEqual(splitter.split(input), batch[index]);
      for (const { tree } of splitter.alternatives(input)) checkTree(input, tree);
      assert.equal(splitter.lemmas(input)[0]?.lemma ?? "", batch[index].lemma);
      checkText(splitter, input);
    });
  });

  test(`${language}: a text that crosses in chunks gives what its paragraphs do`, () => {
    const text = inputs.join("\n\n");
    checkText(splitter, text);
    for (const tokensOf of [splitter.tokens, splitter.indexTerms]) {
      let base = 0;
      const expected = inputs.flatMap((input) => {
        const tokens = tokensOf(input).map((token) => ({ ...token, start: token.start + base, end: token.end + base }));
        base += input.length + 2;
        return tokens;
      });
      assert.deepEqual(tokensOf(text), expected);
    }
  });
}

test("wasm memory does not grow with the length of a text", async () => {
  const [is, memory] = await loadWithMemory(load);
  const text = "Heildarraforkuþörf landsins vex. ".repeat(10_000);
  is.hyphenate(text);
  const before = memory();
  is.hyphenate(text.repeat(10));
  assert.equal(memory(), before);
});
