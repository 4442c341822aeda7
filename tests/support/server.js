import { serve } from "../../scripts/serve.js";

/** Serves a folder on a free port, and gives `{ url, requests, close }`. Options: `base` and `headers`. */
export async function startServer(folder, options) {
  const requests = [];
  return { ...(await serve(folder, { ...options, onRequest: (path) => requests.push(path) })), requests };
}
