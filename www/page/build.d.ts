// What scripts/page.js makes of the manifests.

declare module "#languages" {
  import type { Splitter } from "kvisl/is";
  import type { Parser } from "kvisl/is/parser";
  import type { Speller } from "kvisl/is/spelling";

  export interface Model<Loaded> {
    /** Its wasm, from the site's root. */
    file: string;
    load: (options: { wasm: ArrayBuffer }) => Promise<Loaded>;
  }

  /** It has a splitter, a parser or both. */
  export interface Language {
    tag: string;
    /** By the interface's language. */
    names: Record<string, string> & { en: string };
    examples: { words: string[]; text?: string; sentence?: string };
    splitter?: Model<Splitter>;
    speller?: Model<Speller>;
    parser?: Model<Parser>;
  }

  /** The first is the default. */
  export const LANGUAGES: [Language, ...Language[]];
}
