import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { toolPath } from "../../scripts/tools.js";

/** A content security policy that adds only what wasm needs. */
export const STRICT_POLICY = {
  "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/** A wait fails only if its condition never comes, however busy the machine is. */
export const PATIENCE_MS = 180_000;

export function launchChromium() {
  return chromium.launch({
    timeout: PATIENCE_MS,
    executablePath: toolPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Asks until the answer is true. */
export async function eventually(check, describe = () => String(check)) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await check()); await sleep(50)) {
    if (Date.now() > deadline) throw new Error(`This never held: ${describe()}`);
  }
}

/** Opens `url` in a context of its own, which closes with the test. `problems` gathers the page's errors. */
export async function openPage(t, browser, url, contextOptions) {
  const context = await browser.newContext(contextOptions);
  context.setDefaultTimeout(PATIENCE_MS);
  t.after(() => context.close());
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    const isIcon = message.location().url.endsWith("/favicon.ico");
    if (message.type() === "error" && !isIcon) problems.push(message.text());
  });
  await page.goto(url);
  return { page, problems };
}
