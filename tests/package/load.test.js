import assert from "node:assert/strict";
import { test } from "node:test";

for (const [name, word, head] of [
  ["is", "raforkuþörf", "þörf"],
  ["de", "Haustür", "tür"],
]) {
  test(`kvisl/${name} splits ${word}`, async () => {
    const { load } = await import(`kvisl/${name}`);
    assert.equal((await load()).split(word).parts[1].text, head);
  });
}
