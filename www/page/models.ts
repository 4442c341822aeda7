// Each model is loaded when it is first needed, and then shared.

import type { Model } from "#languages";
import { download, isHtml, savesData } from "../shared/download.js";
import { keepOffline } from "./offline/client.js";

const loads = new Map<Model<unknown>, Promise<unknown>>();
const loaded = new Map<Model<unknown>, unknown>();
const failed = new Set<Model<unknown>>();

async function fetchAndLoad<Loaded>(model: Model<Loaded>): Promise<Loaded> {
  // The browser's cache may hold the answer that failed.
  const response = await download(model.file, failed.has(model) ? "reload" : "default");
  if (!response.ok) throw new Error(`${model.file} answered with status ${String(response.status)}`);
  if (isHtml(response)) throw new Error(`${model.file} answered with an HTML page`);
  const result = await model.load({ wasm: await response.arrayBuffer() });
  loaded.set(model, result);
  keepOffline(model.file);
  return result;
}

/** A load that failed is tried afresh by the next call. */
export function loadOnce<Loaded>(model: Model<Loaded>): Promise<Loaded> {
  const load = (loads.get(model) as Promise<Loaded> | undefined) ?? fetchAndLoad(model);
  loads.set(model, load);
  load.catch(() => {
    loads.delete(model);
    failed.add(model);
  });
  return load;
}

export function atHand<Loaded>(model: Model<Loaded>): Loaded | undefined {
  return loaded.get(model) as Loaded | undefined;
}

/** For what the visitor did not ask for: nothing if it fails, or if it would cost data that they want to save. */
export async function loadQuietly<Loaded>(model: Model<Loaded>): Promise<Loaded | undefined> {
  return savesData() ? atHand(model) : loadOnce(model).catch(() => undefined);
}
