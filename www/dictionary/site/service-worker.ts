// Answers from the stored files where the host cannot. The page decides what is stored, so every build has the same worker.

import { isImmutable } from "../format.js";
import { addressOf, FOLDER, isSound, openCache, store } from "./storage.js";

// TypeScript cannot load a worker's types beside a page's.
interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
declare const self: {
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void) => void;
};

/** A connection that is slower than this counts as none. */
const PATIENCE_MS = 2000;

async function respond(event: WorkerEvent): Promise<Response> {
  const address = addressOf(event.request.url);
  const stored = await (await openCache()).match(address, { ignoreVary: true });
  // A browser may ask for the icon whenever the address changes, which would tell the host of each search.
  if (stored && (isImmutable(address) || address === "icon.svg")) return stored;
  // In the browser's own cache, a second try would wait behind a request that has stalled.
  const fresh = fetch(event.request, { cache: isImmutable(address) ? "no-store" : "no-cache" });
  if (stored) {
    const sound = fresh.then((reply) => (isSound(address, reply) || reply.type === "opaqueredirect" ? reply : stored));
    const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
    return Promise.race([sound.catch(() => stored), late]);
  }
  const reply = await fresh;
  if (isImmutable(address)) event.waitUntil(store(address, reply.clone()).catch(console.warn));
  return reply;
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
  if (method === "GET" && destination && url.startsWith(FOLDER)) event.respondWith(respond(event));
});
