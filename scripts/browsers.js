// The oldest browsers that Kvisl runs in, as docs/install.md states them.

export const OLDEST_BROWSERS = { Chrome: 96, Firefox: 113, Safari: 16.4 };

/** For esbuild's `target`. */
export const BROWSER_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.toLowerCase() + String(version),
);
