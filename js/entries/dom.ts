import type { Splitter } from "../types.js";

/** Their text is code, is submitted, or is being edited. */
const LEFT_ALONE =
  "script, style, code, pre, kbd, samp, tt, var, textarea, select, title, svg, math, [contenteditable]:not([contenteditable=false])";

const languageOf = (element: Element) => element.closest("[lang]")?.getAttribute("lang")?.split("-")[0]?.toLowerCase();

/**
 * Puts soft hyphens into the text of an element and of those inside it. Code, form fields, editable text and passages
 * in another language than the element's are left alone. No node is replaced, so listeners and references hold.
 */
export function hyphenateElement(splitter: Splitter, element: Element): void {
  const language = languageOf(element) ?? splitter.modelId.split("-")[0];
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement as Element;
    if (parent.closest(LEFT_ALONE) || (languageOf(parent) ?? language) !== language) continue;
    const hyphenated = splitter.hyphenate(text.data);
    if (hyphenated !== text.data) text.data = hyphenated;
  }
}
