// Which language an element is in, and its splitter.

import type { Splitter } from "../types.js";

type Loader = () => Promise<Splitter>;
/** By language code. The first is the default. */
export type Loaders = Record<string, Loader>;

/** All elements of a language share one splitter. */
const splitters = new WeakMap<Loader, Promise<Splitter>>();

export function primarySubtag(tag: string): string {
  return tag
    .trim()
    .toLowerCase()
    .replace(/[-_].*/, "");
}

/** The primary subtag of the nearest `lang`, looking out through shadow roots. */
export function languageAt(node: Node | null): string | undefined {
  if (!node) return undefined;
  const tag = node instanceof Element ? node.getAttribute("lang") : null;
  return tag ? primarySubtag(tag) : languageAt(node instanceof ShadowRoot ? node.host : node.parentNode);
}

export async function splitterFor(element: HTMLElement, loaders: Loaders): Promise<Splitter> {
  const language = languageAt(element) ?? "";
  if (!Object.hasOwn(loaders, language) && document.readyState !== "complete") {
    // A script further down the page may bring the language.
    await new Promise((resolve) => {
      addEventListener("load", resolve, { once: true });
    });
  }
  // The page around an element is often in another language than its word.
  const [fallback] = element.lang ? [] : Object.values(loaders);
  const load = Object.hasOwn(loaders, language) ? loaders[language] : fallback;
  if (!load) {
    const known = Object.keys(loaders).map((name) => `lang="${name}"`);
    throw new RangeError(`<kvisl-tree> has no splitter for lang="${language}": give it ${known.join(" or ")}`);
  }
  const splitter = splitters.get(load) ?? load();
  splitters.set(load, splitter);
  return splitter.catch((error: unknown) => {
    splitters.delete(load);
    throw error;
  });
}
