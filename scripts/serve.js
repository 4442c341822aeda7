// A static file server on the loopback address, for `npm start` and the tests.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {string} folder
 * @param {object} [options]
 * @param {number} [options.port] By default, any that is free.
 * @param {string} [options.base] The path to serve the folder under, with a slash at each end.
 * @param {Record<string, string>} [options.headers] Sent with every response.
 * @param {(path: string, response: import("node:http").ServerResponse) => unknown} [options.onRequest] Gives `true` if
 *   it takes care of the response itself.
 */
export async function serve(folder, { port = 0, base = "/", headers = {}, onRequest } = {}) {
  const files = sirv(folder, { dev: true });
  /** @type {(...args: Parameters<import("node:http").RequestListener>) => Promise<void>} */
  async function respond(request, response) {
    const path = request.url ?? "/";
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if ((await onRequest?.(path, response)) === true) return;
    if (path.startsWith(base)) files(Object.assign(request, { url: path.slice(base.length - 1) }), response);
    else response.writeHead(404).end();
  }
  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${String(address.port)}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
