// Makes a hosted dictionary installable and usable offline, and lets the visitor store all of it.

import { type Contents, fileOf } from "../format.js";
import { LOCALES } from "../locales/index.js";
import { byId, create, filled } from "./dom.js";
import { immutableFiles, loadedImmutables, missingOf, PAGE_FILES, storeMissing, storePage } from "./downloads.js";
import { store } from "./storage.js";

/** Entries of up to this size are stored unasked. The host then hears nothing of a search. */
const SMALL_BYTES = 2_000_000;
/** An empty file in the cache, which says that the visitor wants every later build whole too. */
const WANTS_ALL = "wants-all";

export async function offerOffline(contents: Contents): Promise<void> {
  // A folder on disk needs none of this, and a host without HTTPS can have none of it.
  if (location.protocol === "file:" || !("serviceWorker" in navigator)) return;
  const { locale, shards, bytes } = contents;
  const { strings } = LOCALES[locale];
  const [button, note] = [byId("store"), byId("stored")];
  const files = [...PAGE_FILES, ...immutableFiles(contents)];
  const megabytes = new Intl.NumberFormat(locale, { style: "unit", unit: "megabyte", maximumSignificantDigits: 2 });
  const percent = new Intl.NumberFormat(locale, { style: "percent" });

  async function showState(): Promise<void> {
    const isWhole = (await missingOf(files)).length === 0;
    const hasEntries = (await missingOf(shards.map(fileOf))).length === 0;
    button.hidden = isWhole;
    note.textContent = isWhole ? strings.stored : hasEntries ? "" : strings.partlyStored;
  }

  async function storeAll(): Promise<void> {
    button.hidden = true;
    try {
      await store(WANTS_ALL, new Response());
      await storePage(contents);
      await storeMissing(files, (share) => {
        if (button.hidden) note.textContent = filled(strings.storing, percent.format(share));
      });
      await showState();
    } catch (error) {
      console.warn(error);
      note.textContent = strings.notStored;
      button.hidden = false;
    }
  }

  // A browser refuses a manifest on disk with an error, so the HTML does not name it.
  document.head.append(Object.assign(create("link", ""), { rel: "manifest", href: "manifest.json" }));
  button.textContent = filled(strings.store, megabytes.format(bytes.all / 1e6));
  button.addEventListener("click", () => {
    // Or the browser may clear it when space is short. Older ones cannot be asked.
    if ("storage" in navigator) void navigator.storage.persist();
    void storeAll();
  });

  // The worker comes last, so that it never takes over with nothing to answer from.
  const unasked = bytes.entries <= SMALL_BYTES ? shards.map(fileOf) : [];
  const storeUsed = () => storeMissing([...loadedImmutables(), ...unasked]).catch(console.warn);
  await storePage(contents).catch(console.warn);
  await storeUsed();
  navigator.serviceWorker.addEventListener("controllerchange", () => void storeUsed());
  // Offline, a worker that is registered already carries on.
  await navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  await navigator.serviceWorker.ready;
  await showState();
  byId("offline").hidden = false;
  if (!button.hidden && (await missingOf([WANTS_ALL])).length === 0) await storeAll();
}
