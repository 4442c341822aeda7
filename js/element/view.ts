// The small wasm that src/view builds, which all trees share.

import { createGlue, GZIP_BASE64 } from "#view";
import type * as Glue from "../../build/glue/view.js";
import { compileGzipped } from "../sources/gzipped.js";

export type View = Pick<typeof Glue, "drawTree" | "arrangeTree">;

let view: Promise<View> | undefined;

async function instantiate(): Promise<View> {
  const glue = createGlue();
  await glue.default({ module_or_path: await compileGzipped(GZIP_BASE64) });
  return glue as typeof glue & View;
}

export const loadView = (): Promise<View> => (view ??= instantiate());
