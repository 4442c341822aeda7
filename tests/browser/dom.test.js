import assert from "node:assert/strict";
import { after, test } from "node:test";
import { join } from "node:path";
import { ROOT } from "../../scripts/system.js";
import { launchChromium, openPage } from "../support/browser.js";
import { startServer } from "../support/server.js";

const [server, browser] = await Promise.all([startServer(join(ROOT, "dist")), launchChromium()]);
after(() => Promise.all([server.close(), browser.close()]));

test("hyphenateElement changes an element's prose in place, and nothing else", async (t) => {
  const marked = `<p title="Haustür">Die Haus|tür <a href="/gartenzaun" lang="de-AT">Garten|zaun</a> <code>Haustür</code>
    <i lang="en">Haustür</i> <textarea>Haustür</textarea> <b contenteditable="">Haustür</b> <select><option>Haustür</option></select></p>`;
  const { page } = await openPage(t, browser, `${server.url}dom.js`);
  const [html, isSameNode] = await page.evaluate(
    async (html) => {
      const [{ load }, { hyphenateElement }] = await Promise.all([import("./de.js"), import("./dom.js")]);
      document.body.innerHTML = html;
      const [de, text] = [await load(), document.querySelector("a").firstChild];
      hyphenateElement(de, document.body);
      hyphenateElement(de, document.body);
      return [document.body.innerHTML, text.isConnected];
    },
    marked.replaceAll("|", ""),
  );
  assert.deepEqual([html.replaceAll("\u00ad", "|"), isSameNode], [marked, true]);
});
