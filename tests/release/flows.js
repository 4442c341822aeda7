// The page's main flows, for the browsers that Playwright cannot drive. A tab is anything with `goto(url)`, `reload()`,
// `evaluate(function, ...values)`, `click(selector)`, `type(selector, text)` and `press(key)`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKUP, offlineReady, SITE } from "../browser/support.js";
import { STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";

const OPENING = "heildarraforkuþörf heildar raforkuþörf raforku raf orku þörf";

/** Waits until `read`, which runs in the page, gives `expected`. */
async function until(tab, expected, read, ...values) {
  let actual;
  for (const deadline = Date.now() + 60_000; Date.now() < deadline;) {
    if ((actual = await tab.evaluate(read, ...values)) === expected) return;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.equal(actual, expected);
}

/** Waits until these parts, with spaces between them, are the ones in view. */
export function shows(tab, parts) {
  return until(tab, parts, () =>
    Array.from(document.querySelector("kvisl-tree")?.shadowRoot?.querySelectorAll(".text") ?? [])
      .filter((text) => text.offsetParent)
      .map((text) => text.textContent)
      .join(" "),
  );
}

const says = (tab, selector, text) =>
  until(tab, text, (selector) => document.querySelector(selector)?.textContent, selector);

const set = (tab, id, value) =>
  tab.evaluate(
    (id, value) => {
      const field = Object.assign(document.getElementById(id), { value });
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
    },
    id,
    value,
  );

export function testMainFlows(openTab) {
  async function visit(t, fragment = "") {
    const server = await startServer(SITE, { base: "/kvisl/", headers: STRICT_POLICY });
    const tab = await openTab(t);
    t.after(server.close);
    await tab.goto(server.url + fragment);
    return { tab, server };
  }

  test("a word is typed and drawn with branches, and a misspelled one gets an offer", async (t) => {
    const { tab } = await visit(t);
    await shows(tab, OPENING);
    await tab.type("textarea", "logreglan");
    await says(tab, "#offer button", "lögreglan");
    await tab.click("#offer button");
    await shows(tab, "lögreglan lög reglan");
    const strokes = await tab.evaluate(() =>
      Array.from(document.getElementById("tree").shadowRoot.querySelectorAll("path"), (path) =>
        getComputedStyle(path).stroke.slice(0, 3),
      ),
    );
    assert.deepEqual(strokes, ["rgb", "rgb"]);
    await tab.evaluate(() => document.getElementById("tree").shadowRoot.querySelector(".label").focus());
    await tab.press("ArrowLeft");
    await shows(tab, "lögreglan");
  });

  test("a long text is read by pointer and keys, is parsed, and outlasts a reload", async (t) => {
    const { tab } = await visit(t);
    await shows(tab, OPENING);
    await set(tab, "text", `${`Við spilum fótbolta. ${MARKUP}\n`.repeat(500)}Hún keypti bókasafn`);
    await shows(tab, "fótbolta fót bolta");
    await tab.click('#passage-text [role="button"]');
    await shows(tab, "Við");
    await tab.press("End");
    await shows(tab, "bókasafn bóka safn");
    await tab.reload();
    await shows(tab, "bókasafn bóka safn");
    await tab.click("#view-sentence");
    await says(tab, ".root button", "keypti");
    assert.equal(await tab.evaluate(() => document.images.length), 0);
  });

  test("a download that was answered with HTML is tried again, and then works offline", async (t) => {
    const { tab, server } = await visit(t);
    await shows(tab, OPENING);
    await offlineReady(tab);
    server.fail(/de-.*wasm/, "html");
    await set(tab, "language", "de");
    await set(tab, "text", "Haustür");
    await says(tab, "#notice button", "Try again");
    server.mend();
    await tab.click("#notice button");
    await shows(tab, "Haustür Haus tür");
    await tab.click("#store-all");
    await says(tab, "#stored", "Everything is stored.");
    await server.close();
    await tab.goto(`${server.url}?again#de/Berufserfahrung`);
    await shows(tab, "Berufserfahrung Berufs erfahrung");
  });
}
