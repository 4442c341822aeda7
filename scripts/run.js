// The npm scripts. This file runs before `npm install` has, so it imports other packages only once they are there.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installBrowser } from "./browsers.js";
import { featuresOf, WASM_ENTRIES } from "./entries.js";
import { NOTICES_FILE, thirdPartyNotices } from "./notices.js";
import { checkSizes } from "./sizes.js";
import { filesIn, npm, Problem, ROOT, run, say } from "./system.js";
import { cargo, installNodePackages, useRust, WASM_TARGET } from "./toolchain.js";

const DEFAULT_PORT = 8080;
const QUICK_ENTRIES = WASM_ENTRIES.filter(({ slow }) => !slow);
const RELEASE = join(ROOT, "build", "release");

/** @param {import("./entries.js").WasmEntry[]} entries */
async function buildPackage(entries) {
  useRust();
  installNodePackages();
  await (await import("./build.js")).buildPackage(entries);
}

function buildSite() {
  run(process.execPath, ["scripts/site.js"]);
}

async function buildPackageAndSite() {
  await buildPackage(QUICK_ENTRIES);
  buildSite();
}

/** @param {string} name */
function entryNamed(name) {
  const entry = WASM_ENTRIES.find((entry) => entry.name === name);
  if (entry) return entry;
  throw new Problem(`There is no build "${name}". Choose from ${WASM_ENTRIES.map(({ name }) => name).join(", ")}.`);
}

/** @param {string[]} folders */
function testsIn(...folders) {
  return folders.flatMap(filesIn).filter((path) => path.endsWith(".test.js"));
}

/** @param {string[]} files */
function runTests(files) {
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
      ? serve(site, { port: Number(PORT) }).catch((/** @type {unknown} */ error) => {
          throw new Problem(`PORT=${PORT} cannot be used. ${String(error)}`);
        })
      : serve(site, { port: DEFAULT_PORT }).catch(() => serve(site)));
    console.log(`Kvisl is at ${url} (Ctrl+C stops it)`);
  },

  async test() {
    installBrowser("chromium");
    await buildPackageAndSite();
    cargo("test", "--locked", "--features", "onnx");
    runTests(testsIn("tests/package", "tests/browser"));
  },

  "test-release"(files) {
    installBrowser("chromium");
    installBrowser("firefox");
    installNodePackages("tests/release");
    // Packing runs `prepare`, which builds everything. The tests install the tarball that it leaves.
    rmSync(RELEASE, { recursive: true, force: true });
    mkdirSync(RELEASE, { recursive: true });
    npm(["pack", "--pack-destination", RELEASE, "--loglevel", "warn"]);
    buildSite();
    runTests(files.length > 0 ? files : testsIn("tests/release"));
  },

  /** npm runs this to pack or install the package, but also after `npm install` in the clone, which needs no build. */
  async prepare() {
    const { npm_command: command = "", npm_config_local_prefix: project, npm_config_global: global } = process.env;
    if (["install", "ci"].includes(command) && project === ROOT && !global) return;
    rmSync(join(ROOT, "dist"), { recursive: true, force: true });
    await buildPackage(WASM_ENTRIES);
  },

  async sizes() {
    await buildPackage(QUICK_ENTRIES);
    checkSizes(QUICK_ENTRIES);
  },

  notices() {
    useRust();
    writeFileSync(NOTICES_FILE, thirdPartyNotices());
  },

  clippy() {
    const strict = ["--", "--deny", "warnings"];
    cargo("clippy", "--locked", "--all-targets", "--features", "onnx", ...strict);
    for (const entries of [QUICK_ENTRIES, WASM_ENTRIES]) {
      const features = ["--no-default-features", "--features", featuresOf(entries)];
      cargo("clippy", "--locked", "--lib", "--target", WASM_TARGET, ...features, ...strict);
    }
  },

  /** Cargo, with the toolchain and the target folder that the build uses. */
  cargo(args) {
    cargo(...args);
  },
};

try {
  const [name = "", ...args] = process.argv.slice(2);
  const command = COMMANDS[name];
  if (!command) throw new Problem(`Name one of these commands: ${Object.keys(COMMANDS).join(", ")}.`);
  await command(args);
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  say(error.message);
  process.exitCode = 1;
}
