// Builds an entry's wasm and its glue into build/wasm/<name>/. Results are cached by the hash of what they come from.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cached, filesIn, hashOf, hashOfFiles, outputOf, ROOT, run, say } from "./system.js";
import { cargo, TARGET_DIR, WASM_TARGET, wasmBindgen } from "./toolchain.js";

export const WASM_FILE = "kvisl_bg.wasm";
const BINDGEN_FLAGS = ["--target", "web", "--omit-default-module-path", "--remove-name-section"];
const WASM_OPT_FLAGS = ["-O3", "--enable-simd", "--strip-debug", "--strip-producers"];
const BINARYEN = join(ROOT, "node_modules", "binaryen");

/** @param {string} name */
export function wasmFolder(name) {
  return join(ROOT, "build", "wasm", name);
}

function hashOfInputs() {
  const models = filesIn("models").filter((path) => /\.(kvisl|onnx)$/.test(path));
  const files = ["Cargo.toml", "Cargo.lock", ...filesIn(".cargo"), ...filesIn("src"), ...models];
  return hashOf([hashOfFiles(files), outputOf("rustc", ["--version"]) ?? "", ...BINDGEN_FLAGS]);
}

/** @param {import("./entries.js").WasmEntry} entry */
function compile({ name, features }) {
  return cached(join("wasm", hashOf([hashOfInputs(), features])), (folder) => {
    const bindgen = wasmBindgen();
    say(`compiling the wasm of kvisl/${name}`);
    const target = ["--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", WASM_TARGET];
    cargo("rustc", "--locked", ...target, "--no-default-features", "--features", features);
    run(bindgen, [...BINDGEN_FLAGS, "--out-dir", folder, join(TARGET_DIR, WASM_TARGET, "wasm", "kvisl.wasm")]);
  });
}

/**
 * Cached apart from the compilation, since a change to one language leaves the other's wasm as it was.
 * @param {string} name
 * @param {string} input
 */
function optimize(name, input) {
  const key = hashOf([readFileSync(input), readFileSync(join(BINARYEN, "package.json")), ...WASM_OPT_FLAGS]);
  return cached(join("wasm", key), (folder) => {
    say(`optimising the wasm of kvisl/${name}`);
    run(process.execPath, [join(BINARYEN, "bin", "wasm-opt"), ...WASM_OPT_FLAGS, input, "-o", join(folder, WASM_FILE)]);
  });
}

/** @param {import("./entries.js").WasmEntry} entry */
export function buildWasm(entry) {
  const compiled = compile(entry);
  const optimized = optimize(entry.name, join(compiled, WASM_FILE));
  for (const folder of [compiled, optimized]) cpSync(folder, wasmFolder(entry.name), { recursive: true });
}
