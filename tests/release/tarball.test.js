import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { WASM_ENTRIES } from "../../scripts/entries.js";
import { MODELS } from "../../scripts/languages.js";
import { NOTICES_FILE, thirdPartyNotices } from "../../scripts/notices.js";
import { ROOT } from "../../scripts/system.js";
import { writeFiles } from "../support/scratch.js";
import { searchEngines } from "../support/search.js";
import { installedApp, runIn, tarball } from "./installed.js";

const app = await installedApp({ after });
const installed = join(app, "node_modules", "kvisl");
const read = (path) => readFileSync(join(installed, path), "utf8");
const manifest = JSON.parse(read("package.json"));
const modules = Object.keys(manifest.exports).filter((path) => !/\.(wasm|js|json)$/.test(path));
const tool = (name) => join(ROOT, "tests", "release", "node_modules", ".bin", name);

test("it brings no other package along", () => {
  const packages = readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(packages, ["kvisl"]);
});

test("it carries each model's card, and its license field names each model's licence and those on its card", () => {
  const cargoLicence = /^license = "(.+)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))[1];
  assert.equal(manifest.license, cargoLicence);
  for (const { card, licence } of MODELS) {
    assert.ok(manifest.license.includes(licence), licence);
    for (const named of read(card).match(/LGPL-3\.0|CC.BY.(SA.)?4\.0/g) ?? []) {
      const identifier = named.replaceAll(" ", "-");
      assert.ok(manifest.license.includes(identifier), identifier);
      assert.ok(existsSync(join(installed, "licenses", `${identifier}.txt`)), identifier);
    }
  }
  for (const file of ["LICENSE-MIT", "LICENSE-APACHE", "docs/licensing.md"]) assert.ok(read(file));
});

test("the crates' notices are current", () => {
  assert.ok(readFileSync(NOTICES_FILE, "utf8") === thirdPartyNotices(), "run `npm run notices`");
  assert.match(read("licenses/third-party.txt"), /^tract-linalg /m);
});

test("the command keeps the notice of the package that is bundled into it", () => {
  const notice = readFileSync(join(ROOT, "node_modules", "csv-parse", "LICENSE"), "utf8");
  assert.ok(read(manifest.bin["kvisl-dictionary"]).includes(notice));
});

test("publint finds nothing", async () => {
  assert.match(await runIn(app, tool("publint"), "run", tarball(), "--strict", "--level", "warning"), /All good/);
});

test("are-the-types-wrong finds nothing", async () => {
  assert.match(await runIn(app, tool("attw"), tarball(), "--entrypoints", ...modules), /No problems found/);
});

test("for a browser, no entry has top-level await or a node: import", () => {
  // esbuild refuses the first in this format, and the second on this platform.
  const contents = modules.map((path) => `export * as _${path.replace(/\W/g, "_")} from "kvisl${path.slice(1)}";`);
  const stdin = { contents: contents.join("\n"), resolveDir: app };
  for (const conditions of [[], ["webpack"]]) {
    const { errors } = buildSync({ stdin, conditions, bundle: true, format: "cjs", write: false, logLevel: "error" });
    assert.deepEqual(errors, []);
  }
});

test("in Node, every entry can be imported and required, and every wasm loads", async () => {
  const names = JSON.stringify(modules.map((path) => `kvisl${path.slice(1)}`));
  const script = (get) => `
    Promise.all(${names}.map(async (name) => Boolean(await (${get}).load?.())))
      .then((loaded) => console.log(loaded.filter(Boolean).length));`;
  writeFiles(app, { "all.mjs": script("await import(name)"), "all.cjs": script("require(name)") });
  for (const file of ["all.mjs", "all.cjs"]) {
    assert.equal(await runIn(app, process.execPath, file), String(WASM_ENTRIES.length));
  }
});

test("a bundle for Node needs no file beside it", async () => {
  const contents = `import { load } from "kvisl/de"; load().then((de) => console.log(de.split("Haustür").parts[1].text));`;
  const outfile = join(app, "out", "server.cjs");
  buildSync({ stdin: { contents, resolveDir: app }, bundle: true, platform: "node", outfile });
  assert.equal(await runIn(app, process.execPath, outfile), "tür");
});

test("the search adapters work with the real libraries, and so do their types", async () => {
  for (const name of ["minisearch", "lunr", "@orama", "@types"]) {
    symlinkSync(join(ROOT, "node_modules", name), join(app, "node_modules", name));
  }
  const typed = `
    import { create } from "@orama/orama";
    import lunr from "lunr";
    import MiniSearch from "minisearch";
    import { load, type Part } from "kvisl/is";
    import type { Word } from "kvisl/en/parser";
    import "kvisl/element";
    export const relation: Word["relation"] = "root";
    import * as forLunr from "kvisl/lunr";
    import { withKvisl } from "kvisl/minisearch";
    import { kvislPlugin } from "kvisl/orama";
    import { search } from "kvisl/search";

    export async function use(): Promise<Part | undefined> {
      const is = await load({ keepWhole: ["Ísland"] });
      // @ts-expect-error A word is a string.
      is.split(5);
      new (withKvisl(MiniSearch, is))<{ text: string }>({ fields: ["text"] }).add({ text: "" });
      lunr(function () { this.use(forLunr.kvislPlugin(lunr, is)); });
      create({ schema: { text: "string" }, plugins: [kvislPlugin(is)] });
      search(is, { count: 1, find: () => [7] }, "orka")[0]?.id.toFixed();
      return document.createElement("kvisl-tree").tree ?? is.split("raforka").parts?.[0];
    }`;
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: [] };
  writeFiles(app, {
    "typed.ts": typed,
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["typed.ts"] }),
    "libraries.js": `
      export * as orama from "@orama/orama";
      export { default as lunr } from "lunr";
      export { default as MiniSearch } from "minisearch";
      export { load } from "kvisl/de";
      import * as minisearch from "kvisl/minisearch";
      import * as lunr from "kvisl/lunr";
      import * as orama from "kvisl/orama";
      export const adapters = { minisearch, lunr, orama };`,
  });
  await runIn(app, join(ROOT, "node_modules", ".bin", "tsc"));

  const libraries = await import(pathToFileURL(join(app, "libraries.js")));
  const de = await libraries.load();
  for (const indexOf of Object.values(searchEngines(libraries))) {
    assert.deepEqual(indexOf(de, ["Hochspannungsnetzgerät", "Netz", "Ein Netzgerät"]).any("Netzgerät"), [2, 0, 1]);
  }
});
