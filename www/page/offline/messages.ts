/** What the page asks its service worker to store, beside the page itself. The answer is true if all of it is. */
export type StoreRequest = { files: string[] } | "linked" | "all";
