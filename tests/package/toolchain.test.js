// The set-up on machines that lack something, with stand-ins for the programs that it calls.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ROOT } from "../../scripts/system.js";
import { scratchFolder, writeFiles } from "../support/scratch.js";

const rustc = (version) => `[ "$1" = --version ] && echo "rustc ${version} (0 2026-01-01)" || echo "$HOME/wasm-target"`;
const ADDS_TARGET = ': > "$HOME/wasm-target"';
const CREATES_PREFIX = 'PATH=/bin:/usr/bin mkdir -p "$5/lib/rustlib/wasm32-unknown-unknown"';

/** A machine with only these programs. Gives a function that runs a command there, and lists what it called. */
function machineWith(t, programs) {
  const home = scratchFolder(t);
  for (const [name, body] of Object.entries(programs)) {
    const log = name === "rustc" ? "" : `echo ${name} >> "$HOME/calls"`;
    writeFiles(home, { [`bin/${name}`]: `#!/bin/sh\n${log}\n${body}\n` });
    chmodSync(join(home, "bin", name), 0o755);
  }
  const env = { HOME: home, PATH: join(home, "bin") };
  return (code = 'import { useRust } from "./scripts/toolchain.js"; useRust();') => {
    const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], { cwd: ROOT, env, input: code });
    const calls = existsSync(join(home, "calls")) ? readFileSync(join(home, "calls"), "utf8").trim().split("\n") : [];
    return { status, said: String(stderr), calls };
  };
}

describe("set-up", { skip: process.platform === "win32" }, () => {
  test("rustup adds the wasm target, once", (t) => {
    const setUp = machineWith(t, { rustc: rustc("1.100.0"), rustup: ADDS_TARGET, micromamba: CREATES_PREFIX });
    assert.match(setUp().said, /installing Rust's wasm32-unknown-unknown target with rustup/);
    assert.deepEqual(setUp(), { status: 0, said: "", calls: ["rustup"] });
  });

  test("where rustup cannot, conda-forge's Rust is installed, and rustup is not asked again", (t) => {
    const setUp = machineWith(t, { rustc: rustc("1.100.0"), rustup: "exit 1", micromamba: CREATES_PREFIX });
    assert.match(setUp().said, /from conda-forge/);
    assert.deepEqual(setUp(), { status: 0, said: "", calls: ["rustup", "micromamba"] });
  });

  test("a Rust that is missing or too old is named, with the fix", (t) => {
    for (const programs of [{}, { rustc: rustc("1.80.0"), rustup: ADDS_TARGET }]) {
      const { status, said } = machineWith(t, programs)();
      assert.equal(status, 1);
      assert.match(said, /Rust 1\.\d+ or later .* rustup target add/);
    }
  });

  test("a missing browser is named, with the fix", { skip: process.platform === "darwin" }, (t) => {
    const { said } = machineWith(t, {})('import { installTool } from "./scripts/tools.js"; installTool("chromium");');
    assert.match(said, /apt-get install chromium.*set CHROMIUM/);
  });
});
