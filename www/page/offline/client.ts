// Has the service worker store what the page uses. Without a secure origin there is none, and the page works only online.

import { byId } from "../../shared/dom.js";
import { savesData } from "../../shared/download.js";
import { setPhrase } from "../strings.js";
import type { StoreRequest } from "./messages.js";

/** What the footer links to is stored this long after the last model has loaded. */
const IDLE_MS = 5000;

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
const used: string[] = [];
let idle: number | undefined;

/** Registers each time, which mends a registration that a bad connection has cost. */
async function store(request: StoreRequest): Promise<boolean> {
  if (!workers) return false;
  try {
    await workers.register("service-worker.js");
  } catch {
    if (!workers.controller) return false;
  }
  const { active } = await workers.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<boolean>) => {
      resolve(data);
    };
  });
}

/** The worker stores what passes through it, but a first visit's model is fetched before there is one. */
export function keepOffline(file: string): void {
  used.push(file);
  void store({ files: used });
  clearTimeout(idle);
  if (!savesData()) idle = window.setTimeout(() => void store("linked"), IDLE_MS);
}

export function setUpOffline(): void {
  void store({ files: used });
  // The worker of an older release does not know this one's files.
  workers?.addEventListener("controllerchange", () => void store({ files: used }));

  const status = byId("stored");
  byId("offline").hidden = !workers;
  byId("store-all").addEventListener("click", () => {
    setPhrase(status, "storing");
    void store("all").then((isStored) => {
      setPhrase(status, isStored ? "stored" : "storeFailed");
    });
  });
}
