import type * as Glue from "../build/glue/splitter.js";
import { instantiate } from "./instantiate.js";
import { createSplitter } from "./splitter.js";
import type { OnnxLoadOptions, Splitter } from "./types.js";

export async function loadSplitter(options: OnnxLoadOptions = {}): Promise<Splitter> {
  const { bindings, memory } = await instantiate<typeof Glue>(options);
  return createSplitter(bindings, memory, options);
}
