import { serve } from "../../scripts/serve.js";

/** What a bad connection or a bad host does to a response. */
const FAULTS = {
  silent() {},
  stall: (response) => response.writeHead(200, { "Content-Type": "application/wasm" }).write("\0asm"),
  drop: (response) => response.destroy(),
  unavailable: (response) => response.writeHead(503, { "Content-Type": "text/html" }).end("<h1>Back soon</h1>"),
  html: (response) =>
    response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=600" }).end("<h1>Sign in</h1>"),
  garbage: (response) =>
    response.writeHead(200, { "Content-Type": "application/wasm", "Cache-Control": "max-age=600" }).end("\0asm cut"),
};

/**
 * Serves a folder on a free port, and gives `{ url, requests, close, fail, mend, hold }`. Options: `base` and `headers`.
 * From `fail(pattern, fault)` until `mend()`, the paths that match meet one of the faults above.
 * `hold(pattern)` keeps those that match waiting, until the function that it gives is called.
 */
export async function startServer(folder, options) {
  const requests = [];
  let trouble, held;
  async function onRequest(path, response) {
    requests.push(path);
    if (held?.pattern.test(path)) await held.released;
    if (!trouble?.pattern.test(path)) return false;
    FAULTS[trouble.fault](response);
    return true;
  }
  const { url, close } = await serve(folder, { ...options, onRequest });
  let closing;
  return {
    url,
    requests,
    close: () => (closing ??= close()),
    fail: (pattern, fault) => void (trouble = { pattern, fault }),
    mend: () => void (trouble = undefined),
    hold(pattern) {
      let release;
      held = { pattern, released: new Promise((resolve) => (release = resolve)) };
      return release;
    },
  };
}
