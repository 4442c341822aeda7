// Defines <kvisl-tree>. A language is downloaded when an element first needs it.

import { defineTree } from "./element-core.js";

export * from "./element-core.js";

defineTree({
  is: async () => (await import("./is.js")).load(),
  de: async () => (await import("./de.js")).load(),
});
