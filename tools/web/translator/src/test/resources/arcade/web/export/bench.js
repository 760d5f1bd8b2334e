// Put into a page before a game starts, to watch it from outside: what it draws, what it sounds,
// and how often. It also takes over the screen's clock and the seed.

const bench = {
  seed: "1",
  /** Each input that the game has had, with its frame. @type {[number, string, number[]][]} */
  inputs: [],
  /** The inputs for the first frame of the next run. */
  first: [],
  /** The GameHost of the newest run. */
  host: undefined,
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
    const { game } = this.host;
    while (this.frames.length < frames && !game.isOver()) {
      for (const [, kind, values] of inputs.filter(([frame]) => frame === this.frames.length + 1)) {
        game.sendLive(kind, values);
      }
      game.step();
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

/** A drawing as TraceFormat.java writes it. */
function traceLine(kind, text, numbers) {
  const written = (it) => {
    const hundredths = Math.round(Math.abs(it) * 100);
    return Number.isFinite(it) ? ((Math.sign(it) * hundredths) / 100).toFixed(2) : it;
  };
  const words = {
    TEXT: [text.replaceAll("\r", " ")],
    IMAGE: [text, ...[...numbers].slice(0, 2).map(written)],
  };
  return `${[kind.toLowerCase(), ...(words[kind] ?? [...numbers].map(written))].join(" ")}\n`;
}

/** A game that keeps its inputs, drawings and digests here, whatever its page asks of it. */
function watchedGame(game, frames) {
  const overrides = {
    start(seconds) {
      game.start(seconds, true);
      // A test may give the first frame its input, which the player would otherwise play at once.
      for (const [, kind, values] of bench.first) {
        overrides.sendLive(kind, values);
      }
    },
    sendLive(kind, values) {
      bench.inputs.push([frames.length + 1, kind, values]);
      game.sendLive(kind, values);
    },
    step() {
      game.step(null, true, true);
      game.describeFault({ part: (_, text) => (bench.crash ??= text), call() {}, fault() {} });
      if (!bench.crash && !game.wasCutShort()) {
        const lines = [];
        const drawing = (kind, text, _, numbers) => lines.push(traceLine(kind, text, numbers));
        game.describeDrawnAreas({ drawing, area() {} });
        frames.push(lines.join(""));
        bench.played++;
      }
    },
  };
  return new Proxy(game, { get: (_, name) => overrides[name] ?? game[name].bind(game) });
}

const watched = (script) => (host) => {
  const switches = { paused: false, muted: false };
  const switched = host.switched.bind(host);
  Object.assign(bench, { host, switches, frames: [], inputs: [], crash: null });
  Object.assign(host, { seed: bench.seed, setting: [946728000000, 0, 1920, 1080] });
  host.switched = (name, on) => {
    switches[name] = Boolean(on);
    switched(name, on);
  };
  script(host);
  host.game = watchedGame(host.game, bench.frames);
};

Object.defineProperty(HTMLScriptElement.prototype, "provides", {
  set(content) {
    const value = typeof content === "function" ? watched(content) : content;
    Object.defineProperty(this, "provides", { value });
  },
});
