// Hands generated values and modules to esbuild. Each has a declaration beside the code that uses it.

import { ROOT } from "./system.js";

/**
 * For esbuild's `define`.
 * @param {Record<string, unknown>} values
 */
export function constants(values) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
}

/**
 * A plugin that serves modules which have no file.
 * @param {Record<string, string>} sources By their names, which start with `#`.
 * @returns {import("esbuild").Plugin}
 */
export function virtualModules(sources) {
  const namespace = "virtual";
  return {
    name: namespace,
    setup(builder) {
      builder.onResolve({ filter: /^#/ }, ({ path }) => (path in sources ? { path, namespace } : undefined));
      builder.onLoad({ filter: /.*/, namespace }, ({ path }) =>
        path in sources ? { contents: sources[path], resolveDir: ROOT } : undefined,
      );
    },
  };
}
