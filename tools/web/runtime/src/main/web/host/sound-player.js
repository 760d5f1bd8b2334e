// Plays a game's sounds in a page.

/** @import { SoundMessage } from "../messages.js" */

/** It asks for a device only when a game has a sound. */
export class SoundPlayer {
  /** @type {GainNode | undefined} */
  #volume;
  /** @type {Map<number, Clip>} */
  #clips = new Map();
  #muted = false;
  #playing = false;

  constructor() {
    // A browser lets sound begin only during a touch or a key, and the game may have loaded since.
    for (const name of ["pointerup", "keydown"]) {
      addEventListener(name, () => this.#playing && this.#apply());
    }
  }

  /** @type {(muted: boolean, playing: boolean) => void} */
  set(muted, playing) {
    if (muted !== this.#muted || playing !== this.#playing) {
      this.#muted = muted;
      this.#playing = playing;
      this.#apply();
    }
  }

  /** @param {SoundMessage} message */
  follow({ id, action, from, wave }) {
    if (wave?.samples.length && !this.#clips.has(id) && action !== "close") {
      this.#clips.set(id, new Clip(bufferOf(wave), this.#output()));
    }
    const clip = this.#clips.get(id);
    clip?.stop();
    if (from !== undefined) {
      clip?.seek(from);
    }
    if (action === "play" || action === "loop") {
      clip?.play(action === "loop");
    } else if (action === "close") {
      this.#clips.delete(id);
    }
  }

  /** Ends every sound, and gives the device back. */
  close() {
    this.#device?.close();
    this.#volume = undefined;
    this.#clips.clear();
  }

  get #device() {
    return /** @type {AudioContext | undefined} */ (this.#volume?.context);
  }

  #output() {
    if (!this.#volume) {
      const device = new AudioContext();
      this.#volume = new GainNode(device);
      this.#volume.connect(device.destination);
      this.#apply();
    }
    return this.#volume;
  }

  #apply() {
    if (this.#volume) {
      this.#volume.gain.value = this.#muted ? 0 : 1;
      // The request is refused if the game ends before the device answers, and then it is moot.
      (this.#playing ? this.#device?.resume() : this.#device?.suspend())?.catch(() => {});
    }
  }
}

/** @param {NonNullable<SoundMessage["wave"]>} wave */
function bufferOf({ samples, channels, rate }) {
  const view = new DataView(samples.buffer, samples.byteOffset, samples.byteLength);
  const length = samples.length / 2 / channels;
  const buffer = new AudioBuffer({ length, numberOfChannels: channels, sampleRate: rate });
  for (let channel = 0; channel < channels; channel++) {
    const levels = buffer.getChannelData(channel);
    for (let frame = 0; frame < length; frame++) {
      levels[frame] = view.getInt16((frame * channels + channel) * 2, true) / 32768;
    }
  }
  return buffer;
}

/** One sound. Like Java's Clip, it goes on from where it was stopped. */
class Clip {
  /** @type {AudioBufferSourceNode | undefined} */
  #source;
  #seconds = 0;
  #since = 0;

  /**
   * @param {AudioBuffer} sound
   * @param {AudioNode} output
   */
  constructor(sound, output) {
    this.sound = sound;
    this.output = output;
  }

  /** @param {boolean} looping */
  play(looping) {
    this.stop();
    const device = this.output.context;
    this.#source = new AudioBufferSourceNode(device, { buffer: this.sound, loop: looping });
    this.#source.connect(this.output);
    this.#source.start(0, this.#seconds);
    this.#since = device.currentTime;
  }

  stop() {
    if (this.#source) {
      const reached = this.#seconds + this.output.context.currentTime - this.#since;
      const { duration } = this.sound;
      this.#seconds = this.#source.loop ? reached % duration : Math.min(reached, duration);
      this.#source.stop();
      this.#source = undefined;
    }
  }

  /** @param {number} frame */
  seek(frame) {
    this.#seconds = frame / this.sound.sampleRate;
  }
}
