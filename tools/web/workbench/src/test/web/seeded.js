// Random choices that are the same in every run.

export class Seeded {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = Math.imul(seed, 0x9e3779b9);
  }

  /** From 0 up to, but not including, the limit. @param {number} limit */
  below(limit) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  /** @type {<T>(choices: ArrayLike<T>) => T} */
  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** @type {<T>(most: number, make: () => T) => T[]} */
  upTo(most, make) {
    return Array.from({ length: this.below(most + 1) }, make);
  }
}

/** Runs a property once for each seed. @type {(count: number, check: (random: Seeded) => unknown) => Promise<void>} */
export async function forSeeds(count, check) {
  for (let seed = 1; seed <= count; seed++) {
    try {
      await check(new Seeded(seed));
    } catch (cause) {
      throw new Error(`It fails with seed ${seed}`, { cause });
    }
  }
}
