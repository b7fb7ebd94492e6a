/** The Mersenne twister, seeded and read just as Python's `random.Random(seed).random` is. */

const SIZE = 624;
const MIDDLE = 397;

/**
 * Return a function that gives random numbers from 0 up to 1, as Python's does for this seed.
 * @param {bigint} seed Above 0.
 */
export function twister(seed) {
  const state = initialState(wordsOf(seed));
  let next = SIZE;

  /** Return the next 32 random bits. */
  function nextWord() {
    if (next === SIZE) twist(state);
    next %= SIZE;
    let bits = state[next++];
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  }

  return () => ((nextWord() >>> 5) * 2 ** 26 + (nextWord() >>> 6)) / 2 ** 53;
}

/**
 * Return a number's 32-bit words, the lowest first.
 * @param {bigint} number
 * @returns {number[]}
 */
const wordsOf = (number) =>
  number ? [Number(number & 0xffffffffn), ...wordsOf(number >> 32n)] : [];

/**
 * Return the twister's first state for a seed's words. The array keeps only the lowest 32 bits of
 * whatever it is given.
 * @param {number[]} key
 */
function initialState(key) {
  const state = new Uint32Array(SIZE);
  /**
   * Return the word before this index, mixed with its own top bits and multiplied by the factor.
   * @param {number} at
   * @param {number} factor
   */
  const mixed = (at, factor) => Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let at = 1; at < SIZE; at++) state[at] = mixed(at, 1812433253) + at;
  for (let round = 0; round < 2 * SIZE - 1; round++) {
    const at = (round % (SIZE - 1)) + 1;
    const part = round % key.length;
    state[at] =
      round < SIZE
        ? (state[at] ^ mixed(at, 1664525)) + key[part] + part
        : (state[at] ^ mixed(at, 1566083941)) - at;
    if (at === SIZE - 1) state[0] = state[at];
  }
  state[0] = 0x80000000;
  return state;
}

/**
 * Advance the state, in place, to its next 624 words.
 * @param {Uint32Array} state
 */
function twist(state) {
  for (let at = 0; at < SIZE; at++) {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % SIZE] & 0x7fffffff);
    state[at] = state[(at + MIDDLE) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
  }
}
