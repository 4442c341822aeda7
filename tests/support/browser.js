import { chromium } from "playwright-core";
import { toolPath } from "../../scripts/tools.js";

/** A content security policy that adds only what wasm needs. */
export const STRICT_POLICY = {
  "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

export function launchChromium() {
  return chromium.launch({ executablePath: toolPath("chromium"), args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens `url` in a context of its own, which closes with the test. `problems` gathers the page's errors. */
export async function openPage(t, browser, url, contextOptions) {
  const context = await browser.newContext(contextOptions);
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
