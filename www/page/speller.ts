// Imported on demand, which keeps the wasm out of what the service worker stores on the first visit.

import { load, type Speller } from "kvisl/is/spelling";
import wasm from "kvisl/is/spelling.wasm";

export const loadIcelandicSpeller = (): Promise<Speller> => load({ wasm: new URL(wasm, import.meta.url) });
