// Downloads that fail when they stall, for pages and their service workers.

/** A download may be as slow as it likes, but not silent for this long. */
const SILENCE_MS = 15_000;
/** A download that waited for one of a browser's six connections would look stalled. */
const LANES = 4;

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

/** Starts on the files in their order, a few at a time, and on no more once one has failed. */
export async function inLanes(files: string[], work: (file: string) => Promise<void>): Promise<void> {
  const queue = [...new Set(files)];
  const lanes = Array.from({ length: LANES }, async () => {
    for (let file = queue.shift(); file !== undefined; file = queue.shift()) await work(file);
  });
  await Promise.all(lanes).finally(() => (queue.length = 0));
}

export function isHtml(response: Response): boolean {
  return response.headers.get("Content-Type")?.startsWith("text/html") ?? false;
}

/** True if the visitor has told the browser to use little data. */
export function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData ?? false;
}
