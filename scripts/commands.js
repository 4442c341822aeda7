// The npm scripts, which run.js starts.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HAS_WEBKIT_PORT, installTool } from "./tools.js";
import { buildPackage } from "./build.js";
import { BENCH_ENTRY, featuresOf, MODEL_ENTRIES, VIEW_ENTRY, WASM_ENTRIES } from "./entries.js";
import { NOTICES_FILE, thirdPartyNotices } from "./notices.js";
import { wasmRustflags } from "./rustflags.js";
import { serve } from "./serve.js";
import { checkSizes } from "./sizes.js";
import { filesIn, npm, Problem, ROOT, run } from "./system.js";
import { cargo, installNodePackages, useRust, WASM_TARGET } from "./toolchain.js";

const DEFAULT_PORT = 8080;
const RELEASE = join(ROOT, "build", "release");

function buildSite() {
  run(process.execPath, ["scripts/site.js"]);
}

async function buildPackageAndSite() {
  await buildPackage(MODEL_ENTRIES);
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
export const COMMANDS = {
  build: (names) => (names.length > 0 ? buildPackage(names.map(entryNamed)) : buildPackageAndSite()),

  async start() {
    await buildPackageAndSite();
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
    installTool("chromium");
    await buildPackageAndSite();
    cargo(["test", "--locked", "--features", "onnx"]);
    runTests(testsIn("tests/package", "tests/browser"));
  },

  "test-release"(files) {
    installTool("chromium");
    installTool("firefox");
    installTool("sqlite");
    if (HAS_WEBKIT_PORT) {
      installTool("webkit");
      installTool("xvfb");
    }
    installNodePackages("tests/release");
    // Packing runs `prepare`, which builds everything. The tests install the tarball that it leaves.
    rmSync(RELEASE, { recursive: true, force: true });
    mkdirSync(RELEASE, { recursive: true });
    npm(["pack", "--pack-destination", RELEASE, "--loglevel", "warn"]);
    buildSite();
    runTests(files.length > 0 ? files : testsIn("tests/release"));
  },

  async prepare() {
    rmSync(join(ROOT, "dist"), { recursive: true, force: true });
    await buildPackage(WASM_ENTRIES);
  },

  async sizes() {
    await buildPackage(MODEL_ENTRIES);
    checkSizes(MODEL_ENTRIES);
  },

  async floors() {
    // Without data they are skipped, which needs no build.
    if (process.env.KVISL_DATA) await buildPackage(MODEL_ENTRIES);
    run(process.execPath, ["benches/floors.js"], { stdio: "inherit" });
  },

  notices() {
    useRust();
    writeFileSync(NOTICES_FILE, thirdPartyNotices());
  },

  clippy() {
    const strict = ["--", "--deny", "warnings"];
    cargo(["clippy", "--locked", "--all-targets", "--features", "onnx", ...strict]);
    for (const entries of [MODEL_ENTRIES, [...WASM_ENTRIES, VIEW_ENTRY, BENCH_ENTRY]]) {
      const features = ["--no-default-features", "--features", featuresOf(entries)];
      cargo(["clippy", "--locked", "--lib", "--target", WASM_TARGET, ...features, ...strict], wasmRustflags());
    }
  },
};
