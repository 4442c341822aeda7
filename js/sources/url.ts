// The wasm is a file beside the script.

import { compileFromUrl } from "./fetch.js";

export function compile(location?: string | URL): Promise<WebAssembly.Module> {
  return compileFromUrl(location ?? new URL(WASM_PATH, import.meta.url));
}
