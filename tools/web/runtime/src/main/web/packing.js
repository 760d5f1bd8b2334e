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

/** @typedef {(bytes: number) => boolean} RoomCheck is told of each piece as it is unpacked, and can refuse it */

/** @type {(packed: unknown, hasRoomFor?: RoomCheck) => Promise<ArrayBuffer>} */
export function unpacked(packed, hasRoomFor) {
  const zipped = /** @type {ReadableStream} */ (new Response(bytesOf(String(packed))).body);
  const stream = zipped.pipeThrough(new DecompressionStream("gzip"));
  return new Response(
    hasRoomFor ? stream.pipeThrough(limitedBy(hasRoomFor)) : stream,
  ).arrayBuffer();
}

/** @param {RoomCheck} hasRoomFor */
const limitedBy = (hasRoomFor) =>
  new TransformStream({
    transform: (piece, out) => (hasRoomFor(piece.length) ? out.enqueue(piece) : out.error()),
  });

/** A game's file, as it was before it went into a page. @type {(name: string, packed: string, hasRoomFor?: RoomCheck) => Promise<Int8Array<ArrayBuffer>>} */
export async function unpackedAsset(name, packed, hasRoomFor) {
  const file = await unpacked(packed, hasRoomFor);
  return /\.wav$/i.test(name) ? soundOf(file) : new Int8Array(file);
}

/**
 * So that a sound packs well, Assets.java keeps only how far each sample is from a straight line
 * through the two before it: all the low bytes, and then all the high ones.
 * @param {ArrayBuffer} file
 */
function soundOf(file) {
  const differences = new Int8Array(file);
  const sound = differences.slice();
  const samples = new Int16Array(sound.buffer, 0, sound.length >> 1);
  for (let i = 0; i < samples.length; i++) {
    const difference = differences[i] + (differences[samples.length + i] << 8);
    samples[i] = difference + 2 * (samples[i - 1] ?? 0) - (samples[i - 2] ?? 0);
  }
  return sound;
}
