// `npx kvisl-dictionary` from the installed tarball.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { treeOf } from "../browser/support.js";
import { launchChromium, openPage } from "../support/browser.js";
import { installedApp, runIn } from "./installed.js";

test("the installed command builds a site that splits and mends words", async (t) => {
  const app = await installedApp(t, { "words.csv": "Orð;Skýring\neldsneyti;fuel\n" });
  await runIn(app, "npx", "--no", "kvisl-dictionary", "words.csv", "site");

  const browser = await launchChromium();
  const { page, problems } = await openPage(t, browser, `${pathToFileURL(join(app, "site", "index.html"))}#eldsneiti`);
  t.after(() => browser.close());
  await page.getByText("Did you mean eldsneyti?").waitFor();
  await treeOf(page, "eldsneyti");
  assert.deepEqual([await page.locator(".senses li").allTextContents(), problems], [["fuel"], []]);
});
