// The files that are kept for use offline. The page and its worker lie in the same folder, and share this.

import { isHtml } from "../../shared/download.js";

export const FOLDER = new URL(".", location.href).href;
/** Other dictionaries on the host have caches of their own. */
export const openCache = () => caches.open(`kvisl-dictionary ${FOLDER}`);

/** A URL's address from the folder, under which it is stored. */
export function addressOf(url: string): string {
  const address = url.slice(FOLDER.length).replace(/#.*/s, "");
  return address.replace(/^(index\.html)?(\?.*)?$/s, "index.html");
}

/** Many hosts answer for a missing file with a page, and call that a success. */
export function isSound(address: string, response: Response): boolean {
  return response.status === 200 && (!isHtml(response) || address === "index.html");
}
