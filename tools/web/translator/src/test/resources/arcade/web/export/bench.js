// Put into a page before a game starts, to watch it from outside: what it draws, what it sounds,
// and how often. It also takes over the screen's clock and the seed.

const bench = {
  seed: "1",
  /** Each input that the game has had, with its frame. @type {[number, string, number[]][]} */
  inputs: [],
  digests: "",
  /** @type {Run | undefined} */
  run: undefined,
  /** The trace of each frame of the newest run. @type {string[]} */
  frames: [],
  /** The frames played by all runs. */
  played: 0,
  /** @type {AudioBufferSourceNode[]} */
  sounds: [],
  /** @type {GainNode[]} */
  volumes: [],
  now: 0,
  /** @type {Map<number, FrameRequestCallback>} */
  waiting: new Map(),

  /** Lets the screen refresh once, after this long. @param {number} ms */
  refresh(ms) {
    this.now += ms;
    const due = [...this.waiting.values()];
    this.waiting.clear();
    for (const callback of due) {
      callback(this.now);
    }
  },

  /** Refreshes until the game is at this frame, or has stopped. @param {number} frame */
  playTo(frame) {
    while (this.frames.length < frame && this.waiting.size > 0) {
      this.refresh(4);
    }
  },

  /** Plays on with no clock. @type {(frames: number, inputs: [number, "Down", number[]][]) => void} */
  replay(frames, inputs) {
    const run = /** @type {Run} */ (this.run);
    while (this.frames.length < frames && !run.ending) {
      for (const [, kind, values] of inputs.filter(([frame]) => frame === this.frames.length + 1)) {
        run.send(kind, values);
      }
      run.step();
    }
  },

  /** Java's String.hashCode of each frame. */
  hashes() {
    return this.frames.map((frame) => {
      let hash = 0;
      for (let i = 0; i < frame.length; i++) {
        hash = (Math.imul(hash, 31) + frame.charCodeAt(i)) | 0;
      }
      return hash;
    });
  },
};

Object.assign(window, { bench });

let requests = 0;
window.requestAnimationFrame = (callback) => {
  bench.waiting.set(++requests, callback);
  return requests;
};
window.cancelAnimationFrame = (request) => void bench.waiting.delete(request);

const startSound = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...times) {
  bench.sounds.push(this);
  startSound.apply(this, times);
};
const connect = AudioNode.prototype.connect;
Object.assign(GainNode.prototype, {
  /** @type {(this: GainNode, output: AudioNode) => AudioNode} */
  connect(output) {
    bench.volumes.push(this);
    return Reflect.apply(connect, this, [output]);
  },
});

/** @type {(start: (run: Run) => void) => (run: Run) => void} */
const watched = (start) => (run) => {
  /** @type {string[]} */
  const frames = [];
  Object.assign(bench, { run, frames, inputs: [], digests: "" });
  Object.assign(run, { seed: bench.seed, traced: true, setting: [946728000000, 0, 1920, 1080] });
  run.drew = (trace, digest) => {
    frames.push(trace);
    bench.digests += digest;
    bench.played++;
  };
  start(run);
  const { send } = run;
  run.send = (kind, values) => {
    bench.inputs.push([frames.length + 1, kind, values]);
    send(kind, values);
  };
  // A test may give the first frame its input, which the player would otherwise play at once.
  for (const [, kind, values] of Reflect.get(bench, "first") ?? []) {
    run.send(kind, values);
  }
};

Object.defineProperty(HTMLScriptElement.prototype, "provides", {
  set(content) {
    const value = typeof content === "function" ? watched(content) : content;
    Object.defineProperty(this, "provides", { value });
  },
});
