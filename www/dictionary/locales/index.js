// The languages of the interface. Each also has the names that its speakers give a table's columns.

import * as de from "./de.js";
import * as en from "./en.js";
import * as is from "./is.js";

/** @typedef {keyof typeof LOCALES} Locale */
/** @typedef {typeof en.strings} Strings */

export const LOCALES = { en, is, de };

/**
 * @param {string} tag
 * @returns {tag is Locale}
 */
export function isLocale(tag) {
  return Object.hasOwn(LOCALES, tag);
}

/**
 * Puts a value in the place of a string's one `{name}`.
 * @param {string} template
 * @param {string} value
 */
export function filled(template, value) {
  return template.replace(/\{\w+\}/, () => value);
}
