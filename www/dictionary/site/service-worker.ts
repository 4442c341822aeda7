// Answers from the stored files where the host cannot. The page decides what is stored, so every build has the same worker.

import { freshOrStored, type WorkerScope } from "../../shared/worker.js";
import { isImmutable } from "../format.js";
import { addressOf, FOLDER, isSound, openCache } from "./cache.js";

declare const self: WorkerScope;

async function respond(request: Request): Promise<Response> {
  const address = addressOf(request.url);
  const stored = await (await openCache()).match(address, { ignoreVary: true });
  // In the browser's own cache, a second try would wait behind a request that has stalled.
  if (!stored) return fetch(request, { cache: isImmutable(address) ? "no-store" : "no-cache" });
  // A browser may ask for an icon whenever the address changes, which would tell the host of each search.
  if (isImmutable(address) || address.startsWith("icon.")) return stored;
  return freshOrStored(request, stored, (reply) => isSound(address, reply));
}

self.addEventListener("install", (event) => {
  event.waitUntil(self.skipWaiting());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
});
self.addEventListener("fetch", (event) => {
  const { method, url, destination } = event.request;
  // What has no destination is the page's own fetch of a file to store.
  if (method === "GET" && destination && url.startsWith(FOLDER)) event.respondWith(respond(event.request));
});
