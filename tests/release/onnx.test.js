import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/system.js";
import { launchChromium, openPage, STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { installedApp } from "./installed.js";

/** The paper's architecture: two BiLSTM layers over letters alone, with one output, so it runs again on each part. */
const TWO_LAYERS = join(ROOT, "models", "paper", "two-layer.onnx");
const TEXT =
  "Heildarraforkuþörf landsins vex með hverju gagnaveri, sagði umhverfisráðherra á blaðamannafundi í Reykjavík. " +
  "Vaðlaheiðarvegavinnuverkfærageymsluskúr er ekki orðabókarorð, en fótboltaleikur, hestur og á eru það.";

const app = await installedApp(
  { after },
  {
    "entries.js": 'export * as onnx from "kvisl/onnx"; export * as is from "kvisl/is";',
    "index.html": "<!doctype html>",
  },
);
const entries = await import(pathToFileURL(join(app, "entries.js")));
const brackets = ({ text, parts }) => (parts ? `[${parts.map(brackets).join(" ")}]` : text);

/** The default build has its screen settle the easy words, so confidences agree only roughly. */
function assertSameTrees(actual, expected) {
  assert.equal(actual.length, expected.length);
  actual.forEach(({ confidence, parts = [], ...rest }, index) => {
    const { confidence: expectedConfidence, parts: expectedParts = [], ...expectedRest } = expected[index];
    assert.deepEqual(rest, expectedRest);
    assert.ok(Math.abs(confidence - expectedConfidence) < 0.1, `${rest.text}: ${confidence}, ${expectedConfidence}`);
    assertSameTrees(parts, expectedParts);
  });
}

test("tract-onnx gives the results of the default build", async () => {
  const [onnx, is] = await Promise.all([entries.onnx.load(), entries.is.load()]);
  assert.match(onnx.modelId, /onnx/);
  assertSameTrees(onnx.analyze(TEXT), is.analyze(TEXT));
  assert.deepEqual(onnx.tokens(TEXT), is.tokens(TEXT));
});

test("it runs another language's model and network", async () => {
  const [model, network] = ["splitter.kvisl", "network.onnx"].map((file) =>
    readFileSync(join(ROOT, "models/de", file)),
  );
  assert.equal(brackets((await entries.onnx.load({ model, network })).split("Haustür")), "[Haus tür]");
});

test("bytes that are no network are refused, and spoil no later load", async () => {
  for (const network of [
    new Uint8Array(0),
    Buffer.from("<!doctype html>"),
    readFileSync(TWO_LAYERS).subarray(0, 900),
  ]) {
    await assert.rejects(entries.onnx.load({ network }), { name: "Error", message: /network/i });
  }
  assert.equal(brackets((await entries.onnx.load()).split("fótbolti")), "[fót bolti]");
});

test("in Chromium, it runs the embedded network and the paper's two-layer one", async (t) => {
  copyFileSync(TWO_LAYERS, join(app, "two-layer.onnx"));
  const server = await startServer(app, { headers: STRICT_POLICY });
  t.after(server.close);
  const browser = await launchChromium();
  const { page, problems } = await openPage(t, browser, server.url);
  t.after(() => browser.close());

  const { embedded, own, ids } = await page.evaluate(async (text) => {
    const { load } = await import("/node_modules/kvisl/dist/onnx.js");
    const network = await (await fetch("two-layer.onnx")).arrayBuffer();
    const [standard, paper] = await Promise.all([load(), load({ network })]);
    const own = paper.splitMany(["raforkuþörf", "fótbolti", "hestur"]);
    return { embedded: standard.analyze(text), own, ids: [standard.modelId, paper.modelId] };
  }, TEXT);
  assertSameTrees(embedded, (await entries.is.load()).analyze(TEXT));
  assert.deepEqual(own.map(brackets), ["[[raf orku] þörf]", "[fót bolti]", "hestur"]);
  assert.notEqual(...ids);
  assert.deepEqual(problems, []);
});
