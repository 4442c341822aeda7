import { createHash } from "node:crypto";

/**
 * Twelve hexadecimal digits.
 * @param {string | Uint8Array} content
 */
export function hashOf(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}
