// Loads the site's files, which are all classic scripts: a page that is opened from disk can load nothing else.

/** What a script that was made by `asScript` has left on its element. */
export function dataOf(script: HTMLElement): unknown {
  return Reflect.get(script, "data");
}

export function loadScript(src: string): Promise<HTMLElement> {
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

/** Starts the work when it is first wanted, and again only if it has failed. */
export function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () =>
    (result ??= work().catch((error: unknown) => {
      result = undefined;
      throw error;
    }));
}
