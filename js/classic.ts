// The global `Kvisl` of the classic scripts.

import { defineTree } from "./element/tree.js";
import type { LoadOptions, Splitter } from "./types.js";

type Load = (options?: LoadOptions) => Promise<Splitter>;

/** Adds to what another language's script has defined. `Kvisl.load` stays the first script's. */
export function defineGlobal(language: string, load: Load): void {
  const scope = globalThis as { Kvisl?: object };
  scope.Kvisl = { load, ...scope.Kvisl, [language]: { load } };
  defineTree({ [language]: load });
}
