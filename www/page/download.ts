// A fetch that fails when it stalls, for the page and its service worker.

/** A download may be as slow as it likes, but not silent for this long. */
const SILENCE_MS = 15_000;

/** In a stall it is this that rejects, or else the reading of the body. */
export async function download(file: string, cache: RequestCache): Promise<Response> {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function watch(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      controller.abort(new Error(`${file} stopped arriving`));
    }, SILENCE_MS);
  }

  watch();
  const response = await fetch(file, { cache, signal: controller.signal });
  const watched = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      watch();
      output.enqueue(chunk);
    },
    flush() {
      clearTimeout(timer);
    },
  });
  return new Response(response.body?.pipeThrough(watched), response);
}

export function isHtml(response: Response): boolean {
  return response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
}

/** True if the visitor has told the browser to use little data. */
export function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData ?? false;
}
