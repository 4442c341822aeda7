/** Compiles while it downloads, if the server gives the media type that browsers demand for that. */
export async function compileFromUrl(url: string | URL): Promise<WebAssembly.Module> {
  const response = await fetch(url).catch((error: unknown) => {
    throw new Error(`${String(url)} could not be fetched (${String(error)})`);
  });
  if (!response.ok) throw new Error(`${String(url)} answered with status ${String(response.status)}`);
  const type = response.headers.get("Content-Type");
  if (type === "application/wasm") return WebAssembly.compileStreaming(response);
  if (type?.startsWith("text/html")) throw new Error(`${String(url)} answered with an HTML page, not with wasm`);
  return WebAssembly.compile(await response.arrayBuffer());
}
