// The service worker's cache. A file is kept under its content's hash, so that it outlasts every release that has it,
// and only if it is what the build made.

import { download, inLanes } from "../../shared/download.js";
import type { WorkerScope } from "../../shared/worker.js";

export interface SiteFile {
  /** SHA-256, in hexadecimal. */
  hash: string;
  /** For an HTML page, which hosts add things to: it is known by the scripts that it names, and not by its hash. */
  scripts?: string[];
  /** When it is stored unasked: with the worker, or in idle time because the footer leads to it. */
  group?: "core" | "linked";
}

/** By path from the site's root. scripts/site.js fills it in, so that every release has a worker of its own. */
declare const SITE_FILES: Record<string, SiteFile>;
declare const self: WorkerScope;

export const FILES = new Map(Object.entries(SITE_FILES));

const { scope } = self.registration;
// Other sites on the host, and other copies of this one, share the list of caches.
const openCache = () => caches.open(`kvisl ${scope}`);
const keyOf = (file: string) => new URL(`${file}?${FILES.get(file)?.hash ?? ""}`, scope).href;
/** The same for a file's versions in all releases. */
const lineageOf = (key: string) => key.replace(/(-\w{8}(\.\w+))?\?\w*$/, "$2");

async function isGenuine(file: string, content: ArrayBuffer): Promise<boolean> {
  const { hash, scripts } = FILES.get(file) ?? {};
  if (scripts?.length) return scripts.every((script) => new TextDecoder().decode(content).includes(script));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === hash;
}

export async function stored(file: string): Promise<Response | undefined> {
  return (await openCache()).match(keyOf(file), { ignoreVary: true });
}

/** The files that are on their way into the cache, so that none is downloaded twice. */
const arriving = new Map<string, Promise<boolean>>();

async function put(file: string, response: Response): Promise<boolean> {
  const content = await response.arrayBuffer();
  if (!response.ok || !(await isGenuine(file, content))) return false;
  await (await openCache()).put(keyOf(file), new Response(content, response));
  return true;
}

/** False if the response fails, or is not this release's file. */
export function keep(file: string, response: Promise<Response>): Promise<boolean> {
  const isKept = response.then((arrived) => put(file, arrived)).catch(() => false);
  arriving.set(file, isKept);
  return isKept.finally(() => arriving.delete(file));
}

async function store(file: string): Promise<boolean> {
  if ((await arriving.get(file)) || (await stored(file))) return true;
  // The browser's own cache often has the file, but may have a wrong one.
  return (await keep(file, download(file, "force-cache"))) || keep(file, download(file, "reload"));
}

/** True if all of them are stored afterwards. One that fails does not stop the others. */
export async function storeAll(files: string[]): Promise<boolean> {
  let isComplete = true;
  await inLanes(files, async (file) => {
    if (!(await store(file))) isComplete = false;
  });
  return isComplete;
}

/** The files of this release of which some version is stored. */
export async function filesInUse(): Promise<string[]> {
  const lineages = new Set((await (await openCache()).keys()).map(({ url }) => lineageOf(url)));
  return [...FILES.keys()].filter((file) => lineages.has(lineageOf(keyOf(file))));
}

export async function dropOtherVersions(): Promise<void> {
  const cache = await openCache();
  const keys = new Set([...FILES.keys()].map(keyOf));
  await Promise.all((await cache.keys()).filter(({ url }) => !keys.has(url)).map((request) => cache.delete(request)));
}
