import { loadSplitter } from "../load.js";
import type { OnnxLoadOptions, Splitter } from "../types.js";

export type * from "../types.js";

/** Loads an Icelandic splitter whose network tract-onnx runs: the embedded one, or the one given as `network`. */
export const load: (options?: OnnxLoadOptions) => Promise<Splitter> = loadSplitter;
