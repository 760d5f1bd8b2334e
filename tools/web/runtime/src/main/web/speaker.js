// Sound. Page.Voice in Page.java is its Java side.

/** Plays the sounds of one run of a game. It asks for a device only if the game has sounds. */
export class Speaker {
  /** @type {GainNode | undefined} */
  #volume;
  #muted = false;
  #paused = true;

  /** @type {(samples: Int8Array, channels: number, rate: number) => Voice} */
  voice(samples, channels, rate) {
    if (!this.#volume) {
      const device = new AudioContext();
      this.#volume = new GainNode(device);
      this.#volume.connect(device.destination);
      this.set(this.#muted, this.#paused);
    }
    const view = new DataView(samples.buffer, samples.byteOffset, samples.byteLength);
    const length = samples.length / 2 / channels;
    const sound = new AudioBuffer({ length, numberOfChannels: channels, sampleRate: rate });
    for (let channel = 0; channel < channels; channel++) {
      const levels = sound.getChannelData(channel);
      for (let frame = 0; frame < length; frame++) {
        levels[frame] = view.getInt16((frame * channels + channel) * 2, true) / 32768;
      }
    }
    return new Voice(sound, this.#volume);
  }

  /** @type {(muted: boolean, paused: boolean) => void} */
  set(muted, paused) {
    this.#muted = muted;
    this.#paused = paused;
    if (this.#volume) {
      const device = /** @type {AudioContext} */ (this.#volume.context);
      this.#volume.gain.value = muted ? 0 : 1;
      // The request is refused if the game ends before the device answers, and then it is moot.
      (paused ? device.suspend() : device.resume()).catch(() => {});
    }
  }

  close() {
    /** @type {AudioContext | undefined} */ (this.#volume?.context)?.close();
    this.#volume = undefined;
  }
}

/** One sound. Like Java's Clip, it goes on from where it was stopped. */
export class Voice {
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
