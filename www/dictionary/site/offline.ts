// Makes a hosted dictionary's page installable and usable offline.

import { create } from "../../shared/dom.js";
import { asScript, type Contents, CONTENTS_FILE, fileOf, isImmutable } from "../format.js";
import { addressOf, FOLDER } from "./cache.js";
import { cachedAddresses, discard, fetchAndKeep, keep, outlastsVisit } from "./device.js";
import { runScript } from "./source.js";

const PAGE_FILES = ["index.html", "main.js", "style.css", "licenses.txt", "manifest.json", "icon.svg", "icon.png"];

/** What the page has loaded, the owner's own styles, fonts and pictures among it. */
function loadedFiles(): string[] {
  const urls = performance.getEntriesByType("resource").map(({ name }) => name);
  return urls.filter((url) => url.startsWith(FOLDER)).map(addressOf);
}

/** True if a script that is stored can be run without a request. */
export function isServedByWorker(): boolean {
  return "serviceWorker" in navigator && navigator.serviceWorker.controller !== null && outlastsVisit();
}

/** Stores the page as it is running now. It drops the files that only an earlier build had. */
export async function storePage(contents: Contents): Promise<void> {
  const { splitter, speller, entries, index } = contents;
  // A host without HTTPS can have no worker.
  if (!("serviceWorker" in navigator)) return;
  // A browser refuses a manifest on disk with an error, so the HTML does not name it.
  document.head.append(create("link", { rel: "manifest", href: "manifest.json" }));
  // The first answer waits for this, so nothing is to compete with it.
  await runScript(splitter);

  const changeable = loadedFiles().filter((address) => !isImmutable(address) && address !== CONTENTS_FILE);
  const [cached, wanted] = [
    await cachedAddresses(),
    new Set([splitter, speller, ...[...entries, ...index].map(fileOf)]),
  ];
  await Promise.allSettled([...new Set([...PAGE_FILES, ...changeable])].map(fetchAndKeep));
  if (!cached.includes(splitter)) await fetchAndKeep(splitter);
  // The host may have a newer one by now, whose files are not stored.
  await keep(CONTENTS_FILE, new Blob([asScript(contents)], { type: "text/javascript;charset=utf-8" }));
  await Promise.all(cached.filter((address) => isImmutable(address) && !wanted.has(address)).map(discard));

  // The worker comes last, so that it never takes over with nothing to answer from. Offline, the last one carries on.
  await navigator.serviceWorker.register("service-worker.js").then(() => navigator.serviceWorker.ready, console.warn);
}
