import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { ROOT } from "../../scripts/system.js";
import { eventually } from "../support/browser.js";

export const SITE = join(ROOT, "site");
export const MARKUP = `<img src=x onerror="document.title='hacked'">`;
export const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });

/** Waits until `word` is the root of a tree in `scope`, and gives the parts in view, each after one dot a level. */
export async function treeOf(scope, word) {
  const exactly = new RegExp(`^${word.replace(/[^\p{L}]/gu, (sign) => `\\${sign}`)}$`);
  await scope.locator('[aria-level="1"] > .text').filter({ hasText: exactly }).waitFor();
  return scope
    .getByRole("treeitem")
    .evaluateAll((items) =>
      items.map((item) => ".".repeat(item.ariaLevel - 1) + item.querySelector(".text").textContent),
    );
}

export function partNamed(scope, text) {
  return scope.getByRole("treeitem", { name: new RegExp(`^${text}( |$)`) });
}

/** True if all of the element is on the screen, and no frame that scrolls has cut it off. */
export function isInView(locator) {
  return locator.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio > 0.99)).observe(element),
      ),
  );
}

export function offlineReady(page) {
  return eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
}

export function storedUrls(page) {
  return page.evaluate(async () => {
    const keys = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(keys)).flat().map(({ url }) => url);
  });
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  // Its preloading fetches style sheets, which a page on disk may not do.
  const { violations, passes } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`),
    [],
  );
  assert.ok(passes.some(({ id }) => id === "color-contrast"));
}

export async function assertFitsWidth(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
}
