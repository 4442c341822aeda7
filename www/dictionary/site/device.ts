// The files that are on the visitor's device: in the cache, or else in memory for this visit.

import { download } from "../../shared/download.js";
import { isWholeScript, SHARDS_FOLDER } from "../format.js";
import { addressOf, isSound, openCache } from "./cache.js";

/** What no cache would take: it is full or forbidden, or the host lacks HTTPS. */
const inMemory = new Map<string, Blob>();

async function inCache<Result>(work: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work(await openCache());
  } catch {
    return undefined;
  }
}

export function outlastsVisit(): boolean {
  return inMemory.size === 0;
}

export async function keep(address: string, content: Blob): Promise<void> {
  const isCached = await inCache((cache) => cache.put(address, new Response(content)).then(() => true));
  if (!isCached) inMemory.set(address, content);
}

export async function fetchAndKeep(address: string): Promise<void> {
  const response = await download(address, "no-cache");
  if (!isSound(address, response)) throw new Error(`the host's reply is not ${address}`);
  const content = await response.blob();
  if (address.startsWith(SHARDS_FOLDER) && !isWholeScript(await content.text()))
    throw new Error(`${address} is damaged`);
  await keep(address, content);
}

export async function keptText(address: string): Promise<string | undefined> {
  return (inMemory.get(address) ?? (await inCache((cache) => cache.match(address))))?.text();
}

export async function cachedAddresses(): Promise<string[]> {
  return ((await inCache((cache) => cache.keys())) ?? []).map(({ url }) => addressOf(url));
}

export async function discard(address: string): Promise<void> {
  await inCache((cache) => cache.delete(address));
}
