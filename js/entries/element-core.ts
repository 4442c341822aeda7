// <kvisl-tree> with no language of its own.

export type { Loaders } from "../element/languages.js";
export { defineTree, type HasEntry, type KvislTreeElement } from "../element/tree.js";
