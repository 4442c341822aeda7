// Serves the site from its stored files when the network has nothing better.

import { download, isHtml } from "../../shared/download.js";
import { freshOrStored, type WorkerEvent, type WorkerScope } from "../../shared/worker.js";
import type { StoreRequest } from "./messages.js";
import { dropOtherVersions, FILES, filesInUse, keep, type SiteFile, storeAll, stored } from "./store.js";

declare const self: WorkerScope;

const { scope } = self.registration;
const filesOf = (group: SiteFile["group"]) => [...FILES.keys()].filter((file) => FILES.get(file)?.group === group);

/** A first worker is better than none, whatever it lacks. A later one takes over only with all that the visitor had. */
async function install(): Promise<void> {
  const isComplete = await storeAll([...filesOf("core"), ...(await filesInUse())]);
  if (!isComplete && self.registration.active) throw new Error("the new release could not be stored");
  await self.skipWaiting();
}

function requested(request: StoreRequest): string[] {
  if (request === "all") return [...FILES.keys()];
  return request === "linked" ? filesOf("linked") : request.files.filter((file) => FILES.has(file));
}

async function respond(file: string, event: WorkerEvent): Promise<Response> {
  const copy = await stored(file);
  // A file in assets/ has its content's hash in its name. A browser may ask for the icon whenever the address changes.
  if (copy && (file.startsWith("assets/") || file === "favicon.ico")) return copy;
  if (!copy) {
    // A navigation has to meet its own redirects.
    const response = await (event.request.mode === "navigate" ? fetch(event.request) : download(file, "no-store"));
    event.waitUntil(keep(file, Promise.resolve(response.clone())));
    return response;
  }
  return freshOrStored(event.request, copy, (reply) => reply.ok && isHtml(reply) === file.endsWith(".html"));
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().then(() => self.clients.claim()));
});
self.addEventListener("message", (event) => {
  const work = storeAll([...filesOf("core"), ...requested(event.data as StoreRequest)]).catch(() => false);
  event.waitUntil(work.then((isStored) => event.ports[0]?.postMessage(isStored)));
});
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const file = url
    .slice(scope.length)
    .replace(/[?#].*/s, "")
    .replace(/(^|\/)$/, "$1index.html");
  if (FILES.has(file)) event.respondWith(respond(file, event));
});
