// Fills the cache that the worker answers from.

import { asScript, type Contents, CONTENTS_FILE, fileOf, isImmutable } from "../format.js";
import { addressOf, FOLDER, openCache, store } from "./storage.js";

const AT_ONCE = 6;
/** Enough for the largest file on a slow connection. */
const STALLED_MS = 90_000;
export const PAGE_FILES = ["index.html", "main.js", "style.css", "licenses.txt", "manifest.json", "icon.svg"];

async function storedAddresses(): Promise<string[]> {
  return (await (await openCache()).keys()).map(({ url }) => addressOf(url));
}

async function download(address: string): Promise<void> {
  const stall = new AbortController();
  const timer = setTimeout(() => {
    stall.abort();
  }, STALLED_MS);
  try {
    await store(address, await fetch(address, { signal: stall.signal, cache: "no-cache" }));
  } finally {
    clearTimeout(timer);
  }
}

/** Every file of this build that has a hash in its address. */
export function immutableFiles({ shards, splitter, speller }: Contents): string[] {
  return [splitter, ...shards.map(fileOf), ...(speller ? [speller] : [])];
}

export async function missingOf(addresses: string[]): Promise<string[]> {
  const stored = new Set(await storedAddresses());
  return addresses.filter((address) => !stored.has(address));
}

/** Stores those that are not stored yet. It stops at the first failure, and what it has by then stays. */
export async function storeMissing(addresses: string[], onProgress?: (share: number) => void): Promise<void> {
  const queue = await missingOf([...new Set(addresses)]);
  let done = addresses.length - queue.length;
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (let address; (address = queue.shift());) {
      await download(address);
      onProgress?.(++done / addresses.length);
    }
  });
  await Promise.all(lanes).finally(() => (queue.length = 0));
}

/** The addresses of what the page has loaded, the owner's own styles, fonts and pictures among them. */
function loadedFiles(): string[] {
  const urls = performance.getEntriesByType("resource").map(({ name }) => name);
  return [...new Set(urls.filter((url) => url.startsWith(FOLDER)).map(addressOf))];
}

/** The worker stores these as they pass, but the page loads some before it has one. */
export function loadedImmutables(): string[] {
  return loadedFiles().filter(isImmutable);
}

/** Stores the page as it is running now, and drops the files that only an earlier build had. */
export async function storePage(contents: Contents): Promise<void> {
  const changeable = loadedFiles().filter((address) => !isImmutable(address) && address !== CONTENTS_FILE);
  await Promise.allSettled([...new Set([...PAGE_FILES, ...changeable])].map(download));
  await storeMissing([contents.splitter]);
  // The host may have a newer one by now, whose files are not stored.
  const headers = { "Content-Type": "text/javascript; charset=utf-8" };
  await store(CONTENTS_FILE, new Response(asScript(contents), { headers }));

  const [cache, current] = [await openCache(), new Set(immutableFiles(contents))];
  const stale = (await storedAddresses()).filter((address) => isImmutable(address) && !current.has(address));
  await Promise.all(stale.map((address) => cache.delete(address)));
}
