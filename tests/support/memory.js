/** Calls `load`, and gives the splitter with a function that reads the size of its wasm memory, in bytes. */
export async function loadWithMemory(load, options) {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    ({ memory } = instance.exports);
    return instance;
  };
  try {
    return [await load(options), () => memory.buffer.byteLength];
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
