// Imported on demand, which keeps the wasm out of what the service worker stores on the first visit.

import { load, type Parser } from "kvisl/is/parser";
import wasm from "kvisl/is/parser.wasm";

export const loadParser = (): Promise<Parser> => load({ wasm: new URL(wasm, import.meta.url) });
