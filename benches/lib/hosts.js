// Calls a function of timing.js in a fresh Node process or a fresh Chromium page, with Kvisl and its peers loaded.

import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT } from "../../scripts/system.js";
import { launchChromium } from "../../tests/support/browser.js";
import { startServer } from "../../tests/support/server.js";
import { LEMMA_IS_DATA } from "./lemma-is.js";

const FILES = {
  wasm: "dist/is.wasm",
  lemmaIs: LEMMA_IS_DATA,
  network: "models/is/network.onnx",
  paper: "models/paper/two-layer.onnx",
};
const THIS_FILE = fileURLToPath(import.meta.url);

export async function inNode(name, input) {
  const child = fork(THIS_FILE, { serialization: "advanced", execArgv: ["--max-old-space-size=4096"] });
  child.send([name, input]);
  const failure = once(child, "exit").then(([code]) => Promise.reject(new Error(`${name} ended with code ${code}`)));
  const [result] = await Promise.race([once(child, "message"), failure]);
  child.kill();
  return result;
}

if (process.argv[1] === THIS_FILE) {
  process.once("message", async ([name, input]) => {
    const [timing, kvisl, lemmaIs, ort] = await Promise.all(
      ["./timing.js", "../../dist/is.node.js", "lemma-is", "onnxruntime-web"].map((module) => import(module)),
    );
    const bytes = Object.fromEntries(
      Object.entries(FILES).map(([name, path]) => [name, readFileSync(join(ROOT, path))]),
    );
    process.send(await timing[name]({ kvisl, lemmaIs, ort, bytes }, input));
  });
}

export async function inChromium(name, input) {
  const { build } = await import("esbuild");
  await build({
    stdin: { contents: 'export * from "lemma-is"', resolveDir: join(ROOT, "benches") },
    bundle: true,
    format: "esm",
    outfile: join(ROOT, "build/benches/lemma-is.js"),
  });
  // Isolation gives performance.now() its fine resolution.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const [server, browser] = await Promise.all([startServer(ROOT, { headers }), launchChromium()]);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}benches/package.json`);
    const modules = [
      "/benches/lib/timing.js",
      "/dist/is.js",
      "/build/benches/lemma-is.js",
      "/benches/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs",
    ];
    return await page.evaluate(
      async ([modules, files, name, json]) => {
        const [timing, kvisl, lemmaIs, ort] = await Promise.all(modules.map((module) => import(module)));
        const bytes = {};
        for (const [name, path] of Object.entries(files)) bytes[name] = await (await fetch(`/${path}`)).bytes();
        return timing[name]({ kvisl, lemmaIs, ort, bytes }, JSON.parse(json));
      },
      [modules, FILES, name, JSON.stringify(input)],
    );
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
