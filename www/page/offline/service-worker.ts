// Keeps one release of the site for use offline. scripts/site.js fills in the three constants.

/** A hash of the site's files, so that every release has a worker and a cache of its own. */
declare const RELEASE: string;
/** Stored on the first visit. */
declare const CORE_FILES: string[];
/** Stored when they are first used. */
declare const OPTIONAL_FILES: string[];

// TypeScript cannot load a worker's types beside a page's.
interface WorkerEvent {
  request: Request;
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void) => void;
};

/** A connection that is slower than this counts as none. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
// Other sites on the host, and other copies of this one, share the list of caches.
const PREFIX = `kvisl ${scope} `;
const CACHE = PREFIX + RELEASE;

/** A file in assets/ has its content's hash in its name, so a stored copy is never stale. */
function isImmutable(file: string): boolean {
  return file.startsWith("assets/");
}

async function install(): Promise<void> {
  const requests = CORE_FILES.map((file) => new Request(file, { cache: isImmutable(file) ? "default" : "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(file: string, event: WorkerEvent): Promise<Response> {
  const stored = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // A browser may ask for the icon again whenever the address changes, which typing does.
  if (stored && (isImmutable(file) || file === "favicon.ico")) return stored;
  const fresh = fetch(event.request, { cache: "no-cache" }).then((response) => {
    // The core stays as it was installed, so that a newer page is never stored without its scripts.
    if (response.status === 200 && OPTIONAL_FILES.includes(file)) {
      const copy = response.clone();
      event.waitUntil(caches.open(CACHE).then((cache) => cache.put(file, copy)));
    }
    return response;
  });
  if (!stored) return fresh;
  // Some hosts redirect index.html to its folder, and a browser refuses to open a stored redirect.
  const fallback = new Response(stored.body, stored);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  return Promise.race([fresh.catch(() => fallback), late]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const file = url
    .slice(scope.length)
    .replace(/[?#].*/s, "")
    .replace(/(^|\/)$/, "$1index.html");
  if (CORE_FILES.includes(file) || OPTIONAL_FILES.includes(file)) event.respondWith(respond(file, event));
});

export {};
