// The wasm is in the script.

import { compileFromUrl } from "./fetch.js";
import { compileGzipped } from "./gzipped.js";

export function compile(location?: string | URL): Promise<WebAssembly.Module> {
  return location === undefined ? compileGzipped(WASM_GZIP_BASE64) : compileFromUrl(location);
}
