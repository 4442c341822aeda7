// The wasm is a file beside the script, on disk.

import { readFileSync } from "node:fs";
import { compileFromUrl } from "./fetch.js";

export async function compile(location?: string | URL): Promise<WebAssembly.Module> {
  const place = String(location ?? new URL(WASM_PATH, import.meta.url));
  if (/^(https?|data|blob):/i.test(place)) return compileFromUrl(place);
  return WebAssembly.compile(readFileSync(/^file:/i.test(place) ? new URL(place) : place));
}
