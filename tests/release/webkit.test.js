// The page and the dictionary in WebKitGTK, through its WebDriver server, with xvfb for a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { HAS_WEBKIT_PORT, toolPath } from "../../scripts/tools.js";
import { eventually } from "../support/browser.js";
import { testMainFlows } from "./flows.js";

const KEYS = { End: "\ue010", ArrowLeft: "\ue012" };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives a function that sends the driver a command. */
async function startDriver() {
  const port = await freePort();
  const driver = spawn(toolPath("xvfb"), ["--auto-servernum", toolPath("webkit"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  // The display, the driver and the browser are one process group.
  after(() => process.kill(-driver.pid));
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => send("GET", "/status").catch(() => false));
  return send;
}

async function openTab(t, send) {
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  t.after(() => send("DELETE", `/session/${sessionId}`));
  const post = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  const find = async (value) =>
    `/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}`;
  return {
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (code, ...args) => post("/execute/sync", { script: `return (${code})(...arguments)`, args }),
    click: async (selector) => post(`${await find(selector)}/click`),
    type: async (selector, text) => post(`${await find(selector)}/value`, { text }),
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}

if (HAS_WEBKIT_PORT) {
  const send = await startDriver();
  testMainFlows((t) => openTab(t, send));
} else {
  test("the main flows in WebKit", { skip: "WebKitGTK is driven only on Linux" });
}
