// The files of a hosted dictionary. A host that knows the dictionary can tell a word from the files that it needs, however
// they are cut. So they all come in one fixed order and a search waits for its own, unless the visitor chooses otherwise.

import { inLanes, savesData } from "../../shared/download.js";
import { recall, remember } from "../../shared/storage.js";
import { type Contents, dataIn, fileOf } from "../format.js";
import { FOLDER } from "./cache.js";
import { cachedAddresses, fetchAndKeep, keep, keptText } from "./device.js";
import { isServedByWorker, storePage } from "./offline.js";
import { once } from "./once.js";
import { runScript, type Source, type Urgency } from "./source.js";

/** A site of up to this size is downloaded unasked. */
const UNASKED_BYTES = 20_000_000;
/** An empty file in the cache, which says that the visitor wants every later build whole too. */
const WANTS_ALL = "wants-all";
/** On demand, nothing is fetched for a word until the typing has paused for this long. */
const PAUSE_MS = 600;

/** Dispatches `change` whenever there is something new to show or to wait for. */
export class Host extends EventTarget implements Source {
  download: "none" | "running" | "failed" | "done" = "none";
  /** The visitor has let searches ask for their own files. */
  isOnDemand = recall("onDemand") === FOLDER;
  readonly #contents: Contents;
  readonly #shards: string[];
  readonly #missing: Set<string>;
  readonly #started: Promise<void>;
  #search = { isTyping: false, awaited: new Set<string>() };

  constructor(contents: Contents) {
    super();
    this.#contents = contents;
    this.#shards = [...contents.index, ...contents.entries].map(fileOf);
    this.#missing = new Set(contents.speller ? [...this.#shards, contents.speller] : this.#shards);
    this.#storePage().catch(console.warn);
    this.#started = cachedAddresses().then((cached) => {
      for (const address of cached) this.#missing.delete(address);
      const isSmall = contents.bytes <= UNASKED_BYTES && !savesData();
      if (isSmall || this.#missing.size === 0 || cached.includes(WANTS_ALL)) void this.#downloadAll();
      else this.#changed();
    });
  }

  get share(): number {
    return this.#shards.filter((address) => !this.#missing.has(address)).length / this.#shards.length;
  }

  /** True while the search lacks a file that it may not ask for. */
  get isHolding(): boolean {
    return !this.isOnDemand && [...this.#search.awaited].some((address) => this.#missing.has(address));
  }

  async storeAll(): Promise<void> {
    await Promise.all([this.#downloadAll(), keep(WANTS_ALL, new Blob())]);
  }

  allowOnDemand(): void {
    this.isOnDemand = true;
    remember("onDemand", FOLDER);
    this.#changed();
  }

  /** Gives up on what the last search was waiting for. */
  beginSearch(isTyping: boolean): void {
    const search = (this.#search = { isTyping, awaited: new Set() });
    setTimeout(() => {
      search.isTyping = false;
      this.#changed();
    }, PAUSE_MS);
  }

  async obtain(address: string, urgency: Urgency): Promise<void> {
    const search = this.#search;
    await this.#started;
    if (!this.#missing.has(address)) return;
    search.awaited.add(address);
    this.#changed();
    while (this.#missing.has(address)) {
      if (search !== this.#search || !this.#isToBeExpected(urgency)) throw new Error(`${address} is not on its way`);
      if (this.isOnDemand && !search.isTyping) await this.#fetch(address);
      else await this.#nextChange();
    }
  }

  async read(address: string): Promise<unknown> {
    return dataIn((await keptText(address)) ?? "");
  }

  #isToBeExpected(urgency: Urgency): boolean {
    if (urgency === "needed") return this.isOnDemand || this.download !== "failed";
    return !this.isOnDemand && this.download === "running";
  }

  readonly #storePage = once(() => storePage(this.#contents));

  readonly #fetch = once(async (address: string) => {
    if (this.#missing.has(address)) await fetchAndKeep(address);
    this.#missing.delete(address);
    this.#changed();
  });

  async #downloadAll(): Promise<void> {
    const { speller } = this.#contents;
    this.download = "running";
    this.#changed();
    try {
      await inLanes(this.#shards, this.#fetch);
      await this.#storePage();
      if (speller) await this.#fetch(speller);
      // With no worker to answer it, a later request for the speller would tell of a word that is not listed.
      if (speller && !isServedByWorker()) await runScript(speller);
      this.download = "done";
    } catch (error) {
      console.warn(error);
      this.download = "failed";
    }
    this.#changed();
  }

  #nextChange(): Promise<unknown> {
    return new Promise((resolve) => {
      this.addEventListener("change", resolve, { once: true });
    });
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
