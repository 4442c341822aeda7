// The files of a site.

import { alphabetOf } from "./alphabet.js";
import { compile } from "./compile.js";
import { asScript, CONTENTS_FILE, fileOf } from "./format.js";
import { hashOf } from "./hash.js";
import { loadSplitter, readBuilt } from "./installed.js";
import { licenceText } from "./licences.js";
import { cutIntoShards } from "./shards.js";
import { Typing } from "./typing.js";

const COPIED = ["main.js", "service-worker.js", "style.css", "icon.svg", "icon.png"];

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {import("./installed.js").Language} language
 * @property {import("./locales/index.js").Locale} locale
 */

/** @param {Settings} settings */
function page({ title, locale }) {
  const escaped = title.replace(/[&<]/g, (sign) => `&#${String(sign.charCodeAt(0))};`);
  return readBuilt("dictionary/site/index.html")
    .toString()
    .replace("{{locale}}", locale)
    .replaceAll("{{title}}", () => escaped);
}

/** @param {Settings} settings */
function appManifest({ title, locale }) {
  const icons = [
    { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
    { src: "icon.png", sizes: "512x512", type: "image/png" },
  ];
  return JSON.stringify({ name: title, lang: locale, start_url: "index.html", display: "standalone", icons });
}

/**
 * Each file's content by its path. The one that names the others comes last.
 * @param {Map<string, string[]>} definitions
 * @param {Settings} settings
 */
export async function siteFiles(definitions, settings) {
  const { title, language, locale } = settings;
  const { tag, standIns, hasSpeller } = language;
  const { byKey, featured } = await compile(definitions, tag, new Typing(standIns), await loadSplitter(language));
  const { entries, index } = cutIntoShards(byKey);
  /** @type {Map<string, string | Buffer>} */
  const files = new Map([...entries, ...index].map(({ shard, script }) => [fileOf(shard), script]));

  /**
   * @param {string} name
   * @param {string} built
   */
  function addModel(name, built) {
    const script = readBuilt(built);
    files.set(name, script);
    return `${name}?${hashOf(script)}`;
  }
  const splitter = addModel("kvisl.js", `${tag}.classic.js`);
  const speller = hasSpeller ? addModel("spelling.js", `${tag}/spelling.classic.js`) : undefined;
  for (const name of COPIED) files.set(name, readBuilt(`dictionary/site/${name}`));
  files.set("licenses.txt", licenceText([tag]));
  files.set("manifest.json", appManifest(settings));
  files.set("index.html", page(settings));

  const contents = asScript({
    title,
    language: tag,
    locale,
    standIns,
    alphabet: alphabetOf(definitions.keys(), tag),
    featured: featured.headword,
    entries: entries.map(({ shard }) => shard),
    index: index.map(({ shard }) => shard),
    splitter,
    speller,
    bytes: [...files.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0),
  });
  return files.set(CONTENTS_FILE, contents);
}
