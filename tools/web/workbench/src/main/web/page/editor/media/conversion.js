// Makes a PNG or a WAV of any picture or sound that the browser can decode.

import { fromFraction, wavOf } from "#runtime/host/wav.js";
import { bytesOfFile } from "../../projects/model/files.js";
import { inMegabytes, MB } from "../../projects/model/name-rules.js";
import { dom } from "../../ui/dom.js";
import { hasMediaEnding, kindOfContent, nameWithEnding } from "./media-files.js";

/** Decoding takes many times a file's size in memory. */
const LARGEST_FILE = 60 * MB;
/** A larger one would hardly fit into a project. */
const LARGEST_WAV = 40 * MB;
/** A PNG may be a sheet of sprites, whose pixels count, so it may be larger than a photo. */
const MOST_PIXELS = { png: 2048 * 2048, other: 1024 * 1024 };
const PIXELS_WHEN_SHRUNK = 1024 * 768;
/** A longer sound is music, which gets one channel and half the rate, and so a quarter of the bytes. */
const LONGEST_EFFECT_SECONDS = 20;
const LONGEST_MUSIC_MINUTES = 5;
const RATE = 44_100;

/** @typedef {{content: Blob | Uint8Array<ArrayBuffer>, ending: string, change: string}} Converted the change is in words, or "" */

/**
 * A picture or a sound as both platforms load it, or null for any other file. It throws for one
 * that this browser cannot read.
 * @type {(file: File) => Promise<{file: File, change: string} | null>}
 */
export async function convertedMedia(file) {
  if (file.size > LARGEST_FILE) {
    throw new Error(`${file.name} was not added. It is over ${inMegabytes(LARGEST_FILE)}.`);
  }
  const bytes = await bytesOfFile(file);
  const kind = kindOfContent(bytes);
  /** @type {Converted | null} */
  let made = null;
  if (kind === "wav" && bytes.length <= LARGEST_WAV) {
    made = { content: bytes, ending: ".wav", change: "" };
  } else if (kind !== "data" && kind !== "damaged") {
    made = await asPng(bytes, kind).catch(() => asWav(bytes).catch(() => null));
  }
  if (made) {
    const named = new File([made.content], nameWithEnding(file.name, made.ending));
    return { file: named, change: made.change };
  } else if (kind === "damaged" || hasMediaEnding(file.name)) {
    const cause =
      kind === "unknown"
        ? "It is damaged, or of a kind that this browser cannot read. Save a picture as PNG or JPEG, or take a screenshot of it. Save a sound as WAV or MP3."
        : "It is not a whole picture or sound inside. Save it or download it again.";
    throw new Error(`${file.name} was not added. ${cause}`);
  }
  return null;
}

/** The browser turns a photo upright as it decodes it. @type {(bytes: Uint8Array<ArrayBuffer>, kind: string) => Promise<Converted>} */
async function asPng(bytes, kind) {
  const picture = await (kind === "svg" ? decodedSvg(bytes) : createImageBitmap(new Blob([bytes])));
  const pixels = picture.width * picture.height;
  const isLarge = pixels > MOST_PIXELS[kind === "png" ? "png" : "other"];
  if (kind === "png" && !isLarge) {
    return { content: bytes, ending: ".png", change: "" };
  }
  const scale = isLarge ? Math.sqrt(PIXELS_WHEN_SHRUNK / pixels) : 1;
  const [width, height] = [picture.width, picture.height].map((it) => Math.round(it * scale) || 1);
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  const change = `${isLarge ? "made smaller, at " : ""}${width} × ${height} pixels`;
  return { content: await canvas.convertToBlob(), ending: ".png", change };
}

/** Only an element can decode one. It runs none of the file's scripts. @param {Uint8Array<ArrayBuffer>} bytes */
async function decodedSvg(bytes) {
  const src = URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" }));
  const picture = dom("img", { src });
  await picture.decode().finally(() => URL.revokeObjectURL(src));
  return picture;
}

/** @type {(bytes: Uint8Array<ArrayBuffer>) => Promise<Converted>} */
async function asWav(bytes) {
  const decode = (/** @type {number} */ rate) =>
    new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.slice().buffer);
  const small = await decode(RATE / 2);
  const isMusic = small.duration > LONGEST_EFFECT_SECONDS;
  const sound = isMusic ? small : await decode(RATE);
  const tracks = Array.from({ length: sound.numberOfChannels }, (_, at) =>
    sound.getChannelData(at),
  );
  const isStereo = tracks.length === 2 && !isMusic;
  const channels = isStereo ? 2 : 1;
  const length = Math.min(sound.length, LONGEST_MUSIC_MINUTES * 60 * sound.sampleRate);
  const content = wavOf(channels, sound.sampleRate, channels * length, (at) =>
    fromFraction(
      isStereo
        ? tracks[at % 2][at >> 1]
        : tracks.reduce((sum, it) => sum + it[at], 0) / tracks.length,
    ),
  );
  const change =
    length < sound.length
      ? `cut to its first ${LONGEST_MUSIC_MINUTES} minutes`
      : `${sound.duration.toFixed(1)} seconds long`;
  return { content, ending: ".wav", change };
}
