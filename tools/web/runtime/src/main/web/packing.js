// Undoes Packing.packed, by which bytes travel inside a script.

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

/** @type {(packed: unknown) => Promise<ArrayBuffer>} */
export function unpacked(packed) {
  const zipped = /** @type {ReadableStream} */ (new Response(bytesOf(String(packed))).body);
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
