// Where the site's files come from.

import { once } from "./once.js";

/** A search cannot be answered without what is needed. What is optional is never fetched for its sake. */
export type Urgency = "needed" | "optional";

export interface Source {
  /** Waits until the file can be read or run without telling anyone, and rejects if that is not to be expected. */
  obtain: (address: string, urgency: Urgency) => Promise<void>;
  /** The data in a file that was made by `asScript`. */
  read: (address: string) => Promise<unknown>;
}

/** What a script that was made by `asScript` has left on its element. */
export function dataOf(script: HTMLElement): unknown {
  return Reflect.get(script, "data");
}

function loadScript(src: string): Promise<HTMLElement> {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise<HTMLElement>((resolve, reject) => {
    script.onload = () => {
      resolve(script);
    };
    script.onerror = () => {
      reject(new Error(`${src} could not be loaded`));
    };
    document.head.append(script);
  }).finally(() => {
    script.remove();
  });
}

export const runScript = once(loadScript);

/** A page that is opened from disk can load nothing but classic scripts. */
export const DISK: Source = {
  obtain: () => Promise.resolve(),
  read: async (address) => dataOf(await loadScript(address)),
};
