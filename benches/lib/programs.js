// The native programs that the benchmarks run: ours, and the peers from PyPI.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, hashOf, ROOT, run, say } from "../../scripts/system.js";
import { cargo, TARGET_DIR, useRust } from "../../scripts/toolchain.js";

export function output(program, args, input) {
  return execFileSync(program, args, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
    stdio: ["pipe", "pipe", "inherit"],
  });
}

/** The CLI as the tests build it, which is quick enough for scoring. */
export function scoringCli() {
  useRust();
  cargo("build", "--quiet", "--locked", "--features", "onnx");
  return join(TARGET_DIR, "debug", "kvisl");
}

export function releaseBuilds() {
  useRust();
  cargo("build", "--quiet", "--locked", "--release", "--bin", "kvisl", "--example", "native");
  return { cli: join(TARGET_DIR, "release", "kvisl"), native: join(TARGET_DIR, "release", "examples", "native") };
}

/** Needs Python 3.12 or later: PYTHON names it, if `python3` is older. */
export function pythonPeer(task, name, words) {
  const requirements = join(ROOT, "benches/peers/requirements.txt");
  const python = process.env.PYTHON ?? "python3";
  const packages = cached(`peers-${hashOf([readFileSync(requirements), python])}`, (folder) => {
    say("installing the peers from PyPI");
    run(python, ["-m", "pip", "install", "--quiet", "--target", folder, "-r", requirements]);
  });
  process.env.PYTHONPATH = packages;
  return output(python, [join(ROOT, "benches/peers/splitters.py"), task, name], words.join("\n"));
}
