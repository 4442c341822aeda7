// Turns the `wasm` option into a running instance, for every entry that has a wasm.

import { createGlue } from "#glue";
import { compile } from "#source";
import { toBytes } from "./arguments.js";
import type { Bytes, LoadOptions } from "./types.js";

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

function checkSupport(): void {
  if (typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SIMD_PROBE))) return;
  throw new Error(
    "Kvisl needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
      "It runs in Chrome 96, Firefox 113, Safari 16.4 and later.",
  );
}

function checkOptions(options: unknown): void {
  const isSource = isA(options, "URL") || isA(options, "ArrayBuffer") || isA(options, "WebAssembly.Module");
  if (typeof options !== "object" || options === null || isSource || ArrayBuffer.isView(options)) {
    throw new TypeError("load takes an object of options, such as { wasm: url }");
  }
}

function compileOnce(location: string | undefined): Promise<WebAssembly.Module> {
  const module = modules.get(location) ?? compile(location);
  modules.set(location, module);
  return module;
}

/**
 * Every call has an instance of its own, so nothing is shared between callers, and its memory is collected along with
 * whatever they made of it.
 */
export async function instantiate<Bindings>(options: Pick<LoadOptions, "wasm">): Promise<Instance<Bindings>> {
  checkOptions(options);
  checkSupport();
  const { wasm } = options;
  const location = typeof wasm === "string" ? wasm : isA(wasm, "URL") ? (wasm as URL).href : undefined;
  const given = isA(wasm, "WebAssembly.Module") ? (wasm as WebAssembly.Module) : undefined;
  const bytes = location === undefined && !given ? toBytes(wasm as Bytes | undefined, "wasm") : undefined;
  try {
    const module = given ?? (await (bytes ? WebAssembly.compile(bytes as BufferSource) : compileOnce(location)));
    const glue = createGlue();
    const { memory } = await glue.default({ module_or_path: module });
    return { bindings: glue as Bindings, memory };
  } catch (cause) {
    if (!given && !bytes) modules.delete(location);
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`kvisl/${ENTRY_NAME} could not load its wasm: ${reason}`, { cause });
  }
}
