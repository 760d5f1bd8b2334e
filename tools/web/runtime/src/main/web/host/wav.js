// Turns the kinds of WAV file that Java plays into the one kind that a game's script reads.

const WAV_EXTENSIBLE = 0xfffe;

/** @type {(level: number) => number} */
export const fromFraction = (level) => Math.max(-1, Math.min(1, level)) * 32767;

/** @type {(byte: number) => number} */
function fromALaw(byte) {
  const code = byte ^ 0x55;
  const [power, step] = [(code >> 4) & 7, ((code & 15) << 4) + 8];
  return (code & 128 ? 1 : -1) * (power ? (step + 256) << (power - 1) : step);
}

/** @type {(byte: number) => number} */
function fromMuLaw(byte) {
  const code = ~byte;
  return (code & 128 ? -1 : 1) * (((((code & 15) << 3) + 132) << ((code >> 4) & 7)) - 132);
}

/**
 * Gives a sample in 16 bits, for each format's number and bytes a sample.
 * @type {Record<string, (file: DataView, at: number) => number>}
 */
const WAV_SAMPLES = {
  "1 1": (file, at) => (file.getUint8(at) - 128) << 8,
  "1 2": (file, at) => file.getInt16(at, true),
  "1 3": (file, at) => file.getInt16(at + 1, true),
  "1 4": (file, at) => file.getInt16(at + 2, true),
  "3 4": (file, at) => fromFraction(file.getFloat32(at, true)),
  "3 8": (file, at) => fromFraction(file.getFloat64(at, true)),
  "6 1": (file, at) => fromALaw(file.getUint8(at)),
  "7 1": (file, at) => fromMuLaw(file.getUint8(at)),
};

/** The whole chunks of a WAV file, by name. @param {Uint8Array} bytes */
function wavChunks(bytes) {
  /** @type {Map<string, DataView>} */
  const chunks = new Map();
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const nameAt = (/** @type {number} */ at) => String.fromCharCode(...bytes.subarray(at, at + 4));
  for (let at = 20; at <= bytes.length && nameAt(0) + nameAt(8) === "RIFFWAVE"; ) {
    const length = file.getUint32(at - 4, true);
    if (at + length <= bytes.length && !chunks.has(nameAt(at - 8))) {
      chunks.set(nameAt(at - 8), new DataView(bytes.buffer, bytes.byteOffset + at, length));
    }
    at += length + (length % 2) + 8;
  }
  return chunks;
}

/** A file that cannot be read comes back as it is, for the help to explain. @param {Uint8Array} bytes */
export function plainWav(bytes) {
  const chunks = wavChunks(bytes);
  const [format, data] = [chunks.get("fmt "), chunks.get("data")];
  if (!format || !data || format.byteLength < 16) {
    return bytes;
  }
  const word = (/** @type {number} */ at) => format.getUint16(at, true);
  const kind = word(word(0) === WAV_EXTENSIBLE && format.byteLength >= 26 ? 24 : 0);
  const [channels, rate, size] = [word(2), format.getUint32(4, true), Math.ceil(word(14) / 8)];
  const sampleAt = WAV_SAMPLES[`${kind} ${size}`];
  if (!sampleAt || !channels) {
    return bytes;
  }
  const count = Math.floor(data.byteLength / size / channels) * channels;
  return wavOf(channels, rate, count, (index) => sampleAt(data, index * size));
}

/**
 * A 16-bit WAV file. Its samples are counted through all channels, which take turns.
 * @type {(channels: number, rate: number, count: number, sampleAt: (index: number) => number) => Uint8Array<ArrayBuffer>}
 */
export function wavOf(channels, rate, count, sampleAt) {
  const plain = new Uint8Array(44 + 2 * count);
  plain.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  const header = new Uint32Array(plain.buffer, 0, 11);
  header[1] = plain.length - 8;
  header.set([16, 1 | (channels << 16), rate, 2 * channels * rate, (2 * channels) | (16 << 16)], 4);
  header[10] = 2 * count;
  const samples = new Int16Array(plain.buffer, 44);
  samples.forEach((_, index) => {
    samples[index] = sampleAt(index);
  });
  return plain;
}
