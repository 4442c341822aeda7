import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../scripts/system.js";
import { examplesIn, withChecks } from "../support/examples.js";

/** Runs an example as a module of this package, where `kvisl/…` resolves as it does in an app. */
function outputOf(input) {
  return execFileSync(process.execPath, ["--input-type=module"], { cwd: ROOT, input, encoding: "utf8" });
}

test("the README's example runs, and gives what its comments say", () => {
  assert.match(outputOf(withChecks(examplesIn("README.md")[0])), /\S/);
});

test("the example of the headwords page runs, and gives what its comments say", () => {
  assert.equal(outputOf(withChecks(examplesIn("docs/headwords.md")[0])), "claim holds\n".repeat(3));
});

test("the example of the hyphenation page runs, and gives what its comment says", () => {
  assert.equal(outputOf(withChecks(examplesIn("docs/hyphenation.md")[0])), "claim holds\n");
});

test("the examples of the search page run, and give what their comments say", () => {
  const examples = examplesIn("docs/search.md").filter((code) => code.startsWith("import"));
  assert.equal(examples.length, 3);
  for (const code of examples) assert.match(outputOf(withChecks(code)), /claim holds/);
});
