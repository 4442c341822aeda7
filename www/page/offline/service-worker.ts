// Serves the site from its stored files when the network has nothing better.

import { download, isHtml } from "../download.js";
import type { StoreRequest } from "./messages.js";
import { dropOtherVersions, FILES, filesInUse, keep, type SiteFile, storeAll, stored } from "./store.js";

// TypeScript cannot load a worker's types beside a page's.
interface WorkerEvent {
  request: Request;
  data: StoreRequest;
  ports: MessagePort[];
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (
    type: "install" | "activate" | "fetch" | "message",
    listener: (event: WorkerEvent) => void,
  ) => void;
};

/** A connection that is slower than this counts as none. */
const PATIENCE_MS = 3000;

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
  // The network may have a newer release.
  const isUsable = (response: Response) =>
    response.type === "opaqueredirect" || (response.ok && isHtml(response) === file.endsWith(".html"));
  const fresh = fetch(event.request, { cache: "no-cache" }).then((response) => (isUsable(response) ? response : copy));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherVersions().then(() => self.clients.claim()));
});
self.addEventListener("message", (event) => {
  const work = storeAll([...filesOf("core"), ...requested(event.data)]).catch(() => false);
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
