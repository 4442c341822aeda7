// The files that are kept for use offline. The page and its worker lie in the same folder, and share this.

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
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  return response.status === 200 && (!isPage || address === "index.html");
}

export async function store(address: string, response: Response): Promise<void> {
  if (!isSound(address, response)) throw new Error(`the host's reply is not ${address}`);
  // Some hosts redirect index.html to its folder, and a browser refuses to open a stored redirect.
  await (await openCache()).put(address, new Response(response.body, response));
}
