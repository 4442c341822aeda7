// What the demo page takes from the manifests. www/page/build.d.ts declares the module that it imports.

import { LANGUAGES, languagesWith, MODELS } from "./languages.js";
import { hashOfFiles } from "./system.js";

const PAGE_LANGUAGES = LANGUAGES.filter(({ splitter, parser }) => splitter ?? parser);

/** The page offers spellings only for a word that it has split. `file` is where the site has the wasm. */
export function pageModels() {
  const models = MODELS.filter(({ kind, language }) => kind !== "speller" || language.splitter);
  return models.map(({ language, kind, name, feature }) => {
    const wasm = `dist/${name}.wasm`;
    return { tag: language.tag, kind, name, wasm, file: `assets/${feature}-${hashOfFiles([wasm]).slice(0, 8)}.wasm` };
  });
}

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<"]/g, (sign) => `&#${String(sign.charCodeAt(0))};`);
}

/**
 * The switch is in the HTML, so that nothing moves when the script arrives.
 * @param {string} html
 */
export function fillPage(html) {
  const names = new Intl.ListFormat("en-GB").format(languagesWith("splitter").map(({ names }) => names.en));
  const options = PAGE_LANGUAGES.map(({ tag, names }) => {
    const translations = Object.entries(names).map(([locale, name]) => ` data-${locale}="${escapeHtml(name)}"`);
    return `<option value="${tag}"${translations.join("")}>${escapeHtml(names.en)}</option>`;
  });
  return html.replace("{{splitterNames}}", escapeHtml(names)).replace("{{languageOptions}}", options.join(""));
}

/** The source of `#languages`. It imports every model's script, so that only a wasm can fail to arrive later. */
export function languagesModule() {
  const all = pageModels();
  const imports = all.map(({ tag, kind, name }) => `import { load as ${tag}_${kind} } from "kvisl/${name}";`);
  const languages = PAGE_LANGUAGES.map(({ tag, names, examples }) => {
    const models = all
      .filter((model) => model.tag === tag)
      .map(({ kind, file }) => `${kind}: { file: "${file}", load: ${tag}_${kind} }`);
    return `{ ...${JSON.stringify({ tag, names, examples })}, ${models.join(", ")} }`;
  });
  return `${imports.join("\n")}\nexport const LANGUAGES = [${languages.join(", ")}];`;
}
