// Reads results in place from wasm memory. src/wasm/records.rs is the other half of this file.

import type { Part, WordClass } from "./types.js";

/** What the numbers of a record stand for, as the wasm's `names()` gives it. */
export interface Names {
  kinds: Part["kind"][];
  classes: WordClass[];
}

/** `String.fromCharCode` is quicker than a TextDecoder up to about this many units. */
const SHORT_STRINGS = 256;

const utf16 = new TextDecoder("utf-16le", { ignoreBOM: true });

/** The typed arrays over one wasm memory, and a place in the last call's results. */
export class Records {
  private units = new Uint16Array(0);
  private numbers = new Int32Array(0);
  private floats = new Float32Array(0);
  private next = 0;
  private last = 0;
  private strings = "";
  private nextString = 0;

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly names: Names,
  ) {}

  /** Growing the memory empties every view of it. */
  private refresh(): void {
    if (this.units.length > 0) return;
    const { buffer } = this.memory;
    this.units = new Uint16Array(buffer);
    this.numbers = new Int32Array(buffer);
    this.floats = new Float32Array(buffer);
  }

  /** Copies `text` to the address, and returns the address after it. */
  write(address: number, text: string): number {
    this.refresh();
    const { units } = this;
    const start = address >>> 1;
    for (let index = 0; index < text.length; index++) units[start + index] = text.charCodeAt(index);
    return address + 2 * text.length;
  }

  /** The same, after two units that give the length. */
  writeCounted(address: number, text: string): number {
    const end = this.write(address + 4, text);
    this.units[address >>> 1] = text.length;
    this.units[(address >>> 1) + 1] = text.length >>> 16;
    return end;
  }

  open(address: number): this {
    this.refresh();
    this.next = address >>> 2;
    this.last = this.next + this.number();
    const start = this.number() >>> 1;
    const length = this.number();
    const units = this.units.subarray(start, start + length);
    this.strings =
      length > SHORT_STRINGS ? utf16.decode(units) : (Reflect.apply(String.fromCharCode, null, units) as string);
    this.nextString = 0;
    return this;
  }

  get hasMore(): boolean {
    return this.next < this.last;
  }

  number(): number {
    return this.numbers[this.next++] as number;
  }

  float(): number {
    return this.floats[this.next++] as number;
  }

  wordClass(): WordClass | undefined {
    const index = this.number();
    return index < 0 ? undefined : this.names.classes[index];
  }

  /** A record with no string of its own stands for `text`, which its span covers. */
  string(text = ""): string {
    const length = this.number();
    return length < 0 ? text : this.strings.slice(this.nextString, (this.nextString += length));
  }

  /** Items after their count. */
  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let count = this.number(); count > 0; count--) items.push(read());
    return items;
  }

  /** Offsets in the record count from `base` in `input`. */
  tree(input: string, base = 0): Part {
    const start = base + this.number();
    const end = base + this.number();
    const text = input.slice(start, end);
    const lemma = this.string(text);
    const wordClass = this.wordClass();
    const kind = this.names.kinds[this.number()] as Part["kind"];
    const confidence = this.float();
    const linkLength = this.number();
    const isOpaque = this.number();
    const hasParts = this.number();
    // The common shapes are written out whole: adding fields one by one costs a second allocation.
    let part: Part;
    if (hasParts) {
      const parts: [Part, Part] = [this.tree(input, base), this.tree(input, base)];
      part = wordClass
        ? { text, start, end, kind, lemma, wordClass, confidence, parts }
        : { text, start, end, kind, lemma, confidence, parts };
    } else {
      part = wordClass
        ? { text, start, end, kind, lemma, wordClass, confidence }
        : { text, start, end, kind, lemma, confidence };
    }
    if (linkLength) part.link = text.slice(-linkLength);
    if (isOpaque) part.opaque = true;
    return part;
  }
}
