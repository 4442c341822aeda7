// Checks what callers pass, so that a mistake gets its own error and never reaches the wasm.

import type { Bytes } from "./types.js";

function describe(value: unknown): string {
  return value === null ? "null" : typeof value;
}

export function checkString(value: unknown, name: string, maxLength: number): asserts value is string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string, not ${describe(value)}`);
  if (value.length > maxLength) {
    throw new RangeError(`${name} is longer than ${String(maxLength)} characters: pass it in pieces`);
  }
}

/** A string is iterable too, but a list of its letters is never what the caller meant. */
export function toStrings(values: unknown, name: string, maxLength: number): readonly string[] {
  if (typeof values !== "object" || values === null || !(Symbol.iterator in values)) {
    throw new TypeError(`${name} must be an array of strings, not ${describe(values)}`);
  }
  const list: readonly unknown[] = Array.isArray(values) ? values : Array.from(values as Iterable<unknown>);
  const itemName = `each of ${name}`;
  for (const value of list) checkString(value, itemName, maxLength);
  return list as readonly string[];
}

export function toCount(value: unknown, name: string): number {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number, not ${describe(value)}`);
  if (!(value >= 0 && value === Math.floor(value))) throw new RangeError(`${name} must be a whole number, 0 or more`);
  return value;
}

export function toLimit(limit: unknown): number {
  return Math.min(toCount(limit, "limit"), 2 ** 16);
}

export function toBytes(bytes: Bytes | undefined, name: string): Uint8Array | undefined {
  if (bytes === undefined) return undefined;
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // Unlike instanceof, this also knows a buffer from another realm, such as a test runner's.
  if (Object.prototype.toString.call(bytes) === "[object ArrayBuffer]") return new Uint8Array(bytes);
  throw new TypeError(`${name} must be the bytes of a file, as an ArrayBuffer or a Uint8Array, not ${describe(bytes)}`);
}
