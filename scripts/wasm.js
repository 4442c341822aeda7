// Builds an entry's wasm and its glue into build/wasm/<name>/. Results are cached by the hash of what they come from.

import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MODELS } from "./languages.js";
import { wasmRustflags } from "./rustflags.js";
import { cached, filesIn, hashOf, hashOfFiles, outputOf, ROOT, run, say } from "./system.js";
import { cargo, TARGET_DIR, useRust, WASM_TARGET, wasmBindgen } from "./toolchain.js";

export const WASM_FILE = "kvisl_bg.wasm";
const BINDGEN_FLAGS = ["--target", "web", "--out-name", "kvisl", "--omit-default-module-path"];
const TARGET = ["--profile", "wasm", "--target", WASM_TARGET];
// An engine compiles a function when it is first called and optimises it whole, so merging large ones slows the start.
const WASM_OPT_FLAGS = [
  "-Oz",
  "--one-caller-inline-max-function-size=30",
  "--enable-simd",
  "--strip-debug",
  "--strip-producers",
];
const TRIM = join(ROOT, "scripts", "trim.js");
const BINARYEN = join(ROOT, "node_modules", "binaryen");

/** @param {string} name */
export function wasmFolder(name) {
  return join(ROOT, "build", "wasm", name);
}

function hashOfInputs() {
  const models = filesIn("models").filter((path) => /\.(kvisl|onnx)$/.test(path));
  const lean = filesIn("wasm").filter((path) => !path.endsWith(".lock"));
  const files = ["Cargo.toml", "Cargo.lock", "build.rs", ...filesIn(".cargo"), ...filesIn("src"), ...lean, ...models];
  // This is all that build.rs reads of a manifest, so a new floor or example compiles nothing.
  const builtins = MODELS.map(({ feature, language }) => [feature, language.names.en, language.words]);
  const rustc = outputOf("rustc", ["--version"]);
  return hashOf([hashOfFiles(files), JSON.stringify([builtins, rustc, wasmRustflags(), BINDGEN_FLAGS])]);
}

/**
 * tract-onnx chooses its kernels from tract's registry, so it needs the real `inventory`.
 * @param {string} features
 */
function compileWithDispatcher(features) {
  const library = ["--lib", "--crate-type", "cdylib"];
  cargo(["rustc", "--locked", ...library, ...TARGET, "--no-default-features", "--features", features], wasmRustflags());
  return "kvisl.wasm";
}

/**
 * Builds through wasm/Cargo.toml, with every other dependency at the version in the root's lock file.
 * @param {string} features
 */
function compileLean(features) {
  const manifest = ["--manifest-path", join(ROOT, "wasm", "Cargo.toml")];
  cpSync(join(ROOT, "Cargo.lock"), join(ROOT, "wasm", "Cargo.lock"));
  cargo(["update", "--quiet", ...manifest, "inventory"]);
  const qualified = features.replace(/[^,]+/g, "kvisl/$&");
  cargo(["build", "--locked", ...manifest, ...TARGET, "--features", qualified], wasmRustflags());
  return "kvisl_wasm.wasm";
}

/** @param {import("./entries.js").WasmEntry} entry */
function compile({ name, features, slow }) {
  return cached(join("wasm", hashOf([hashOfInputs(), features])), (folder) => {
    const bindgen = wasmBindgen();
    say(`compiling the wasm of kvisl/${name}`);
    const module = features.includes("onnx") ? compileWithDispatcher(features) : compileLean(features);
    // Trimming goes by the functions' names, and then drops them.
    const names = slow ? ["--remove-name-section"] : [];
    run(bindgen, [...BINDGEN_FLAGS, ...names, "--out-dir", folder, join(TARGET_DIR, WASM_TARGET, "wasm", module)]);
  });
}

/**
 * Cached apart from the compilation, since a change to one language leaves the other's wasm as it was.
 * @param {string} name
 * @param {string} input
 */
function optimize(name, input) {
  const key = hashOf([
    ...[input, TRIM, join(BINARYEN, "package.json")].map((path) => readFileSync(path)),
    ...WASM_OPT_FLAGS,
  ]);
  return cached(join("wasm", key), (folder) => {
    say(`optimising the wasm of kvisl/${name}`);
    const output = join(folder, WASM_FILE);
    run(process.execPath, [TRIM, input, output]);
    run(process.execPath, [join(BINARYEN, "bin", "wasm-opt"), ...WASM_OPT_FLAGS, output, "-o", output]);
  });
}

/**
 * Ends the wasm with an empty custom section, whose name lets the loader refuse the wasm of another entry or version.
 * @param {string} path
 */
function stamp(path) {
  const name = Buffer.from(`kvisl-${hashOf([readFileSync(path)])}`);
  appendFileSync(path, Uint8Array.of(0, name.length + 1, name.length, ...name));
  return name.toString();
}

/**
 * @param {import("./entries.js").WasmEntry} entry
 * @returns {string} The wasm's stamp.
 */
export function buildWasm(entry) {
  useRust();
  const compiled = compile(entry);
  const optimized = entry.slow ? [] : [optimize(entry.name, join(compiled, WASM_FILE))];
  for (const folder of [compiled, ...optimized]) cpSync(folder, wasmFolder(entry.name), { recursive: true });
  // js/ is checked against these types, which are the same for every language.
  cpSync(join(compiled, "kvisl.d.ts"), join(ROOT, "build", "glue", `${entry.source}.d.ts`));
  return stamp(join(wasmFolder(entry.name), WASM_FILE));
}
