import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["build", "dist", "site", "target", "fuzz/target"]),
  js.configs.recommended,
  {
    // Tests and benchmarks run in Node, and hand functions to a browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  {
    files: ["{js,scripts,www}/**/*.{js,ts}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // tsc knows each file's globals.
    rules: { "no-undef": "off" },
  },
);
