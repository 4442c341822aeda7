// Finds or installs the browsers that the tests drive.

import { existsSync } from "node:fs";
import { Problem, run, say, which } from "./system.js";

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM",
    debian: "chromium",
    programs: ["chromium", "chromium-browser", "google-chrome"],
    mac: "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  },
  firefox: {
    setting: "FIREFOX",
    debian: "firefox-esr",
    programs: ["firefox-esr", "firefox"],
    mac: "/Applications/Firefox.app/Contents/MacOS/firefox",
  },
};

/** @param {keyof typeof BROWSERS} name */
function find(name) {
  const { setting, programs, mac } = BROWSERS[name];
  return process.env[setting] || (which(...programs) ?? [mac].find(existsSync));
}

/** @param {keyof typeof BROWSERS} name */
export function browserPath(name) {
  const path = find(name);
  if (path) return path;
  const { setting, debian } = BROWSERS[name];
  throw new Problem(
    `The tests need ${name}. Install it (on Debian, \`sudo apt-get install ${debian}\`), or set ${setting} to its path.`,
  );
}

/**
 * Installs a missing browser where that takes no password, and otherwise says how to.
 * @param {keyof typeof BROWSERS} name
 */
export function installBrowser(name) {
  if (!find(name) && process.getuid?.() === 0 && which("apt-get")) {
    const { debian } = BROWSERS[name];
    say(`installing ${debian} with apt-get`);
    run("apt-get", ["update", "-qq"]);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", debian], { env });
  }
  browserPath(name);
}
