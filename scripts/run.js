// The npm scripts. This file runs before `npm install` has, so it imports other packages only once they are there.

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { installBrowser } from "./browsers.js";
import { WASM_ENTRIES } from "./entries.js";
import { filesIn, Problem, ROOT, run, say } from "./system.js";
import { cargo, installNodePackages, useRust } from "./toolchain.js";

const DEFAULT_PORT = 8080;

/** @param {import("./entries.js").WasmEntry[]} entries */
async function buildPackage(entries) {
  installNodePackages();
  await (await import("./build.js")).buildPackage(entries);
}

async function buildPackageAndSite() {
  await buildPackage(WASM_ENTRIES.filter(({ slow }) => !slow));
  if (existsSync(join(ROOT, "scripts", "site.js"))) run(process.execPath, ["scripts/site.js"]);
}

/** @param {string} name */
function entryNamed(name) {
  const entry = WASM_ENTRIES.find((entry) => entry.name === name);
  if (entry) return entry;
  throw new Problem(`There is no build "${name}". Choose from ${WASM_ENTRIES.map(({ name }) => name).join(", ")}.`);
}

/** @param {string[]} folders */
function runTests(...folders) {
  const present = folders.filter((folder) => existsSync(join(ROOT, folder)));
  const files = present.flatMap(filesIn).filter((path) => path.endsWith(".test.js"));
  run(process.execPath, ["--test", "--test-reporter=spec", ...files], { stdio: "inherit" });
}

/** @type {Record<string, (args: string[]) => Promise<void> | void>} */
const COMMANDS = {
  build: (names) => (names.length > 0 ? buildPackage(names.map(entryNamed)) : buildPackageAndSite()),

  async start() {
    await buildPackageAndSite();
    const { serve } = await import("./serve.js");
    const site = join(ROOT, "site");
    const { PORT } = process.env;
    // A port that the user named must be had. The default may give way to any free one.
    const { url } = await (PORT
      ? serve(site, { port: Number(PORT) })
      : serve(site, { port: DEFAULT_PORT }).catch(() => serve(site)));
    console.log(`Kvisl is at ${url} (Ctrl+C stops it)`);
  },

  async test() {
    installBrowser("chromium");
    await buildPackageAndSite();
    cargo("test", "--locked", "--features", "onnx");
    runTests("tests/package", "tests/browser");
  },

  async "test-release"() {
    installBrowser("chromium");
    installBrowser("firefox");
    await buildPackageAndSite();
    await buildPackage(WASM_ENTRIES.filter(({ slow }) => slow));
    runTests("tests/release");
  },

  /** npm runs this before it packs and for a git install, but also after a plain `npm install` in the clone. */
  async prepare() {
    // npm marks the install that it runs inside a git dependency's clone with this variable.
    const isRelease = ["pack", "publish"].includes(process.env.npm_command ?? "") || process.env._PACOTE_NO_PREPARE_;
    if (!isRelease) return;
    rmSync(join(ROOT, "dist"), { recursive: true, force: true });
    await buildPackage(WASM_ENTRIES);
  },

  /** Cargo, with the toolchain and the target folder that the build uses. */
  cargo: (args) => {
    cargo(...args);
  },
};

try {
  const [name = "", ...args] = process.argv.slice(2);
  const command = COMMANDS[name];
  if (!command) throw new Problem(`Name one of these commands: ${Object.keys(COMMANDS).join(", ")}.`);
  useRust();
  await command(args);
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  say(error.message);
  process.exitCode = 1;
}
