// What scripts/bundle.js fills in for each entry.

/** The entry's name after `kvisl/`. */
declare const ENTRY_NAME: string;
/** The tag of the language whose models are in the entry's wasm. */
declare const LANGUAGE: string;
/** The name of a custom section that only this entry's wasm has. */
declare const WASM_STAMP: string;
/** Where the wasm lies, from the bundle. */
declare const WASM_PATH: string;
declare const WASM_GZIP_BASE64: string;

/** The `[captions]` of the manifests that have them, by tag. */
declare const CAPTIONS: import("./element/captions.js").TermsByLocale;

declare module "#splitters" {
  /** One for each language that has a splitter, which imports its entry when it is called. */
  export const LOADERS: import("./element/languages.js").Loaders;
}

declare module "#glue" {
  /** A fresh copy of the entry's wasm-bindgen module. */
  export function createGlue(): {
    default: (options: { module_or_path: WebAssembly.Module }) => Promise<{ memory: WebAssembly.Memory }>;
  };
}

declare module "#view" {
  export { createGlue } from "#glue";
  export const GZIP_BASE64: string;
}

/** One of the files in js/sources/. */
declare module "#source" {
  /** Compiles the wasm at `location`, or else the one that ships with the entry. */
  export function compile(location?: string | URL): Promise<WebAssembly.Module>;
}
