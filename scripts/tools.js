// Finds or installs the programs that the tests drive.

import { existsSync } from "node:fs";
import { Problem, run, say, which } from "./system.js";

const TOOLS = {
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
  sqlite: { setting: "SQLITE", debian: "sqlite3", programs: ["sqlite3"], mac: "/usr/bin/sqlite3" },
  webkit: { setting: "WEBKIT_DRIVER", debian: "webkit2gtk-driver", programs: ["WebKitWebDriver"], mac: "" },
  xvfb: { setting: "XVFB_RUN", debian: "xvfb xauth", programs: ["xvfb-run"], mac: "" },
};

/** WebKitGTK can be driven only here. */
export const HAS_WEBKIT_PORT = process.platform === "linux";

/** @param {keyof typeof TOOLS} name */
function find(name) {
  const { setting, programs, mac } = TOOLS[name];
  return process.env[setting] || (which(...programs) ?? [mac].find(existsSync));
}

/** @param {keyof typeof TOOLS} name */
export function toolPath(name) {
  const path = find(name);
  if (path) return path;
  const { setting, debian } = TOOLS[name];
  throw new Problem(
    `The tests need ${name}. Install it (on Debian, \`sudo apt-get install ${debian}\`), or set ${setting} to its path.`,
  );
}

/**
 * Installs a missing program where that takes no password, and otherwise says how to.
 * @param {keyof typeof TOOLS} name
 */
export function installTool(name) {
  if (!find(name) && process.getuid?.() === 0 && which("apt-get")) {
    const { debian } = TOOLS[name];
    say(`installing ${debian} with apt-get`);
    run("apt-get", ["update", "-qq"]);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...debian.split(" ")], { env });
  }
  toolPath(name);
}
