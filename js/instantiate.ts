// Turns the `wasm` option into a running instance, for every entry that has a wasm.

import { createGlue } from "#glue";
import { compile } from "#source";
import type { LoadOptions } from "./types.js";

export interface Instance<Bindings> {
  /** The exports of the wasm-bindgen module. */
  bindings: Bindings;
  memory: WebAssembly.Memory;
}

/** The smallest module that needs SIMD: it declares a function type with one v128 parameter. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/** Compilations by location. The entry's own wasm has none. */
const modules = new Map<string | undefined, Promise<WebAssembly.Module>>();

/** Unlike instanceof, this also knows an object from another realm, such as a frame's. */
function isA(value: unknown, tag: string): boolean {
  return Object.prototype.toString.call(value) === `[object ${tag}]`;
}

function isBytes(value: unknown): value is BufferSource {
  return isA(value, "ArrayBuffer") || ArrayBuffer.isView(value);
}

function checkSupport(): void {
  if (typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE))) return;
  throw new Error(
    "Kvisl needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
      "It runs in Chrome 96, Firefox 113, Safari 16.4 and later.",
  );
}

function checkOptions(options: unknown): void {
  const isSource = isA(options, "URL") || isBytes(options) || isA(options, "WebAssembly.Module");
  if (typeof options !== "object" || options === null || isSource) {
    throw new TypeError("load takes an object of options, such as { wasm: url }");
  }
}

function checkStamp(module: WebAssembly.Module): WebAssembly.Module {
  if (WebAssembly.Module.customSections(module, WASM_STAMP).length > 0) return module;
  throw new Error(`it is not the ${ENTRY_NAME}.wasm of this version of Kvisl`);
}

/** A failure is forgotten, so that the next call tries again. */
function compileOnce(location?: string): Promise<WebAssembly.Module> {
  let module = modules.get(location);
  if (!module) {
    module = compile(location).then(checkStamp);
    modules.set(location, module);
    module.catch(() => modules.delete(location));
  }
  return module;
}

function moduleOf(wasm: unknown): Promise<WebAssembly.Module> {
  if (wasm === undefined || typeof wasm === "string") return compileOnce(wasm);
  if (isA(wasm, "URL")) return compileOnce((wasm as URL).href);
  if (isA(wasm, "WebAssembly.Module")) return Promise.resolve(wasm as WebAssembly.Module).then(checkStamp);
  if (isBytes(wasm)) return WebAssembly.compile(wasm).then(checkStamp);
  throw new TypeError("wasm must be a URL, bytes or a WebAssembly.Module");
}

/**
 * Every call has an instance of its own, so nothing is shared between callers, and its memory is collected along with
 * whatever they made of it.
 */
export async function instantiate<Bindings>(options: Pick<LoadOptions, "wasm">): Promise<Instance<Bindings>> {
  checkOptions(options);
  checkSupport();
  const module = moduleOf(options.wasm);
  try {
    const glue = createGlue();
    const { memory } = await glue.default({ module_or_path: await module });
    return { bindings: glue as Bindings, memory };
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    // Browsers name the policy, but not the narrow keyword that would do.
    const hint = /Content Security Policy|CSP/i.test(reason) ? " Add 'wasm-unsafe-eval' to script-src." : "";
    throw new Error(`kvisl/${ENTRY_NAME} could not load its wasm: ${reason}${hint}`, { cause });
  }
}
