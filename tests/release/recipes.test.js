// Runs the code of docs/search-recipes.md as it stands there.

import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { ROOT } from "../../scripts/system.js";
import { cargo, TARGET_DIR } from "../../scripts/toolchain.js";
import { toolPath } from "../../scripts/tools.js";
import { launchChromium, openPage } from "../support/browser.js";
import { examplesIn, withChecks } from "../support/examples.js";
import { writeFiles } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { installedApp, runIn } from "./installed.js";

const PAGE = "docs/search-recipes.md";
const [flexSearch, pagefindBuild, pagefindPage] = examplesIn(PAGE);
const app = await installedApp({ after }, { "flex.js": withChecks(flexSearch), "build.js": pagefindBuild });
for (const name of ["flexsearch", "pagefind"]) {
  symlinkSync(join(ROOT, "tests", "release", "node_modules", name), join(app, "node_modules", name));
}

test("FlexSearch", async () => {
  assert.equal(await runIn(app, process.execPath, "flex.js"), "claim holds");
});

test("Pagefind finds a part, and its excerpts have only the page's text", async (t) => {
  await runIn(app, process.execPath, "build.js");
  writeFiles(app, {
    "page.js": pagefindPage,
    "site/index.html": '<!doctype html><html lang="de"><title>Suche</title>',
  });
  const [entryPoints, outfile] = [[join(app, "page.js")], join(app, "site", "page.js")];
  buildSync({ entryPoints, outfile, bundle: true, format: "esm", external: ["/pagefind/*"] });
  const [server, browser] = await Promise.all([startServer(join(app, "site")), launchChromium()]);
  t.after(() => Promise.all([server.close(), browser.close()]));
  const { page, problems } = await openPage(t, browser, server.url);
  const found = await page.evaluate(async () => {
    const [{ excerpts }, pagefind] = await Promise.all([import("/page.js"), import("/pagefind/pagefind.js")]);
    const own = await (await pagefind.search("Gerät")).results[0].data();
    return [own.excerpt, ...(await excerpts("Netzgeräten")).map((link) => link.innerHTML)];
  });
  assert.deepEqual(found, [
    "Heute kam ein neues Hochspannungsnetzgerät an.",
    "Heute kam ein neues Hochspannungs<mark>netzgerät</mark> an.",
  ]);
  assert.deepEqual(problems, []);
});

test("SQLite FTS5, where nothing that is typed becomes syntax", async () => {
  cargo(["build", "--locked", "--features", "onnx"]);
  const path = [join(TARGET_DIR, "debug"), dirname(toolPath("sqlite")), process.env.PATH].join(delimiter);
  const run = (script, ...args) => runIn(app, "env", `PATH=${path}`, "sh", "-ec", script, "sh", ...args);
  const [recipe] = examplesIn(PAGE, "sh");
  assert.equal(await run(recipe), "2\n1");
  const query = recipe.slice(recipe.indexOf("match=")).replace("--all -- 'Lederjacke'", '--prefix -- "$1"');
  assert.equal(await run(query, `"Kuhlschr' OR NEAR( * ^ terms: kuhlschr`), "3");
  assert.equal(await run(query, "?!"), "");
});
