/** Wasm is gzipped before base64, which would otherwise keep a server from compressing it well. */
export async function compileGzipped(base64: string): Promise<WebAssembly.Module> {
  // Fetching a data URL would be shorter, but a content security policy may forbid it.
  const binary = atob(base64);
  const gzipped = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) gzipped[index] = binary.charCodeAt(index);
  const wasm = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}
