// The main flows of the page and the dictionary, for the browsers that Playwright cannot drive. A tab is anything with
// `goto(url)`, `reload()`, `evaluate(function, ...values)`, `click(selector)`, `type(selector, text)` and `press(key)`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { MARKUP, offlineReady, SITE } from "../browser/support.js";
import { built, enlarged, fillerRows } from "../package/dictionary-support.js";
import { eventually, STRICT_POLICY } from "../support/browser.js";
import { startServer } from "../support/server.js";

const OPENING = "heildarraforkuþörf heildar raforkuþörf raforku raf orku þörf";
const TABLE = `er\twhen\nvera\tbe\nþörf\tneed\nhús\t"house\n  a home"\neldsneyti\tfuel\n${fillerRows()}`;

/** Waits until `read`, which runs in the page, gives `expected`. */
async function until(tab, expected, read, ...values) {
  let actual;
  const holds = async () => (actual = await tab.evaluate(read, ...values)) === expected;
  await eventually(holds, () => `"${expected}", where the page has "${actual}"`);
}

/** Waits until these parts, with spaces between them, are the ones in view. */
function shows(tab, parts) {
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

/** Waits until the dictionary shows these senses. */
const means = (tab, ...senses) =>
  until(tab, senses.join("|"), () =>
    Array.from(document.querySelectorAll(".senses li"), ({ innerText }) => innerText).join("|"),
  );

async function finds(tab, word, ...senses) {
  // A word that is put over a selected one is a search of its own.
  await tab.evaluate(() => {
    const box = document.getElementById("query");
    box.select();
    box.dispatchEvent(new Event("beforeinput"));
  });
  await set(tab, "query", word);
  await means(tab, ...senses);
}

export function testMainFlows(openTab) {
  async function visit(t, fragment = "", site = SITE) {
    const server = await startServer(site, { base: "/kvisl/", headers: STRICT_POLICY });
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

  test("a dictionary on disk finds readings, spellings and parts, and goes back", async (t) => {
    const tab = await openTab(t);
    await tab.goto(pathToFileURL(join(built(t, TABLE), "index.html")).href);
    await tab.type("#query", "er");
    await means(tab, "be", "when");
    await finds(tab, "thorf,", "need");
    await finds(tab, "hundahús", "house\n  a home");
    await shows(tab, "hundahús hunda hús");
    await finds(tab, "eldsneiti", "fuel");
    await tab.evaluate(() => history.go(-2));
    await means(tab, "need");
  });

  test("a large hosted dictionary asks first, is stored, and then works with its server gone", async (t) => {
    const { tab, server } = await visit(t, "#er", enlarged(built(t, TABLE)));
    await until(tab, false, () => document.getElementById("choice").hidden);
    assert.deepEqual(
      server.requests.filter((path) => path.includes("entries/")),
      [],
    );
    await tab.click("#choose-each");
    await means(tab, "be", "when");
    await tab.click("#store");
    await says(tab, "#stored", "The whole dictionary is stored on this device.");
    await server.close();
    await tab.goto(`${server.url}?again#þarfar`);
    await means(tab, "need");
    await finds(tab, "eldsneiti", "fuel");
  });
}
