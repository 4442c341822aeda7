// What the build makes of a new language's folder, and says of a faulty one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { scratchClone } from "../support/clone.js";

const FILE = "models/qaa/language.toml";
const LEAST = `
  names = { en = "Made <up>" }
  examples = { words = ["zorkblop"] }
  splitter = { licence = "0BSD OR Zlib" }`;

function cloneWith(t, manifest) {
  const clone = scratchClone(t);
  clone.write({ [FILE]: manifest, "models/qaa/splitter.kvisl": "", "models/qaa/README.md": "" });
  return clone;
}

function outputOf(clone, code) {
  const { status, stdout, stderr } = clone.run(code);
  assert.equal(status, 0, stderr);
  return stdout;
}

test("a manifest with only a splitter gets its entry, its row and its licence", (t) => {
  const clone = cloneWith(t, LEAST);
  const update = 'import { updateGenerated } from "./scripts/generated.js"; updateGenerated();';
  outputOf(clone, update);
  const { exports, license } = JSON.parse(clone.read("package.json"));
  const paths = Object.keys(exports).filter((path) => path.includes("qaa"));
  assert.deepEqual(paths, ["./qaa", "./qaa.wasm", "./qaa.classic.js"]);
  assert.match(license, /^\(MIT OR Apache-2\.0\) AND .* AND \(0BSD OR Zlib\)$/);
  assert.ok(clone.read("Cargo.toml").includes(`\nlicense = "${license}"\n`));
  assert.match(clone.read("README.md"), /\(models\/qaa\/README\.md\) \| `kvisl\/qaa` \| [\d.]+ kB \| 0BSD OR Zlib \|/);
  assert.equal(clone.run(update).stderr, "");
});

test("it gets a switch on the page, after the default's", (t) => {
  const code = 'import { fillPage } from "./scripts/page.js"; console.log(fillPage("{{languageOptions}}"));';
  assert.match(outputOf(cloneWith(t, LEAST), code), /^<option value="is".*<option value="qaa".*Made &#60;up>/);
});

test("a fault is named with its file", (t) => {
  const clone = cloneWith(t, LEAST);
  const code = `
    import { reportProblems } from "./scripts/system.js";
    await reportProblems(async () => (await import("./scripts/build.js")).buildPackage([]));`;
  for (const [manifest, message] of [
    ["names = [", /Invalid TOML/],
    [LEAST.replace("en =", "is ="), /names\.en: this field is required/],
    [LEAST.replace("licence", "license"), /splitter\.licence: this field is required/],
    [LEAST.replace('"zorkblop"', ""), /examples\.words: a splitter needs/],
    [`${LEAST}\ncaptions = { nuon = "zork" }`, /captions\.nuon: the terms are noun, /],
    [`${LEAST}\ndefault = true`, /exactly one manifest/],
    [LEAST.replace("splitter", "speller"), /needs the file models\/qaa\/spelling\.kvisl/],
    [LEAST, /needs the feature `qaa` in Cargo\.toml/],
  ]) {
    clone.write({ [FILE]: manifest });
    const { status, stderr } = clone.run(code);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.ok(stderr.startsWith("kvisl: ") && stderr.includes(FILE), stderr);
  }
});
