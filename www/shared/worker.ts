// What the page's service worker and the dictionary's have in common.

// TypeScript cannot load a worker's types beside a page's.
export interface WorkerEvent {
  request: Request;
  data: unknown;
  ports: MessagePort[];
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Promise<Response>) => void;
}

export interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: (
    type: "install" | "activate" | "fetch" | "message",
    listener: (event: WorkerEvent) => void,
  ) => void;
}

/** A connection that is slower than this counts as none. */
const PATIENCE_MS = 3000;

/** The host may have a newer version. The stored one stands in if its reply is late, fails or is not the file. */
export function freshOrStored(
  request: Request,
  stored: Response,
  isSound: (reply: Response) => boolean,
): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (reply) => (reply.type === "opaqueredirect" || isSound(reply) ? reply : stored),
    () => stored,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored))]);
}
