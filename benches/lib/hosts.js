// Calls a function of timing.js in a fresh Node process or a fresh Chromium page, with the Icelandic splitter and its peers loaded.

import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT } from "../../scripts/system.js";
import { launchChromium } from "../../tests/support/browser.js";
import { startServer } from "../../tests/support/server.js";
import { LEMMA_IS_DATA } from "./lemma-is.js";
import { WORK } from "./programs.js";

const FILES = {
  wasm: "dist/is.wasm",
  lemmaIs: LEMMA_IS_DATA,
  network: "models/is/network.onnx",
  paper: "models/paper/two-layer.onnx",
};
/** The modules that timing.js is given, as each host imports them. */
const MODULES = {
  timing: { node: "./timing.js", chromium: "/benches/lib/timing.js" },
  kvisl: { node: "../../dist/is.node.js", chromium: "/dist/is.js" },
  bench: { node: "../../build/benches/bench.node.js", chromium: "/build/benches/bench.js" },
  lemmaIs: { node: "lemma-is", chromium: "/build/benches/lemma-is.js" },
  ort: { node: "onnxruntime-web", chromium: "/benches/node_modules/onnxruntime-web/dist/ort.wasm.min.mjs" },
};
/** It does its own importing, as part of what it times. */
const FRESH = "firstAnswer";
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
    const importOf = (module) => import(MODULES[module]?.node ?? module);
    const bytesOf = (file) => readFileSync(join(ROOT, FILES[file]));
    const given = { importOf, bytesOf, bytes: {} };
    if (name !== FRESH) {
      for (const module of Object.keys(MODULES)) given[module] = await importOf(module);
      for (const file of Object.keys(FILES)) given.bytes[file] = bytesOf(file);
    }
    process.send(await (await importOf("timing"))[name](given, input));
  });
}

export async function inChromium(name, input) {
  const { build } = await import("esbuild");
  await build({
    stdin: { contents: 'export * from "lemma-is"', resolveDir: join(ROOT, "benches") },
    bundle: true,
    format: "esm",
    outfile: join(WORK, "lemma-is.js"),
  });
  // Isolation gives performance.now() its fine resolution.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  const [server, browser] = await Promise.all([startServer(ROOT, { headers }), launchChromium()]);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}benches/package.json`);
    return await page.evaluate(
      async ([paths, files, name, isFresh, json]) => {
        const importOf = (module) => import(paths[module].chromium);
        const bytesOf = async (file) => (await fetch(`/${files[file]}`)).bytes();
        const given = { importOf, bytesOf, bytes: {} };
        if (!isFresh) {
          for (const module of Object.keys(paths)) given[module] = await importOf(module);
          for (const file of Object.keys(files)) given.bytes[file] = await bytesOf(file);
        }
        return (await importOf("timing"))[name](given, JSON.parse(json));
      },
      [MODULES, FILES, name, name === FRESH, JSON.stringify(input)],
    );
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
