import xz from "xz-decompress";

/** Compiles the engine while it is being unpacked. It is shipped as xz, which is 30% smaller than gzip. */
export async function instantiate(engine: Blob, imports: WebAssembly.Imports): Promise<WebAssembly.Instance> {
  const unpacked = new xz.XzReadableStream(engine.stream());
  const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  return (await WebAssembly.instantiateStreaming(response, imports)).instance;
}
