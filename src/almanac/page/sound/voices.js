/** The sounds of the table, as samples. Each is a few struck notes, and nothing is recorded. */

/** @typedef {"card" | "home" | "refusal" | "win"} Voice */
/**
 * A note starts at `at`, and decays with the time constant `ring`. Both are in seconds.
 * @typedef {{hertz: number, at?: number, ring: number, level: number}} Note
 */

const ATTACK = 0.002;
/** After this many time constants, a note has fallen by 60 dB. */
const RINGS = 7;

/** @type {Record<Voice, Note[]>} */
const NOTES = {
  // Inharmonic partials that die at once are heard as a tap.
  card: [210, 470, 830, 1390, 2170].map((hertz) => ({ hertz, ring: 0.011, level: 0.045 })),
  home: [
    { hertz: 784, ring: 0.06, level: 0.11 },
    { hertz: 1568, ring: 0.03, level: 0.03 },
  ],
  refusal: [
    { hertz: 311, ring: 0.03, level: 0.13 },
    { hertz: 247, at: 0.09, ring: 0.04, level: 0.13 },
  ],
  win: [523, 659, 784, 1047].map((hertz, n) => ({ hertz, at: 0.13 * n, ring: 0.22, level: 0.1 })),
};

/**
 * Return the samples of a sound, which is the sum of its notes as they die away.
 * @param {Voice} voice
 * @param {number} rate Samples in a second.
 */
export function samplesOf(voice, rate) {
  const notes = NOTES[voice];
  const seconds = Math.max(...notes.map(({ at = 0, ring }) => at + RINGS * ring));
  const samples = new Float32Array(Math.ceil(seconds * rate));
  for (const { hertz, at = 0, ring, level } of notes) {
    const first = Math.round(at * rate);
    for (let n = first; n < samples.length; n++) {
      const time = (n - first) / rate;
      const envelope = Math.min(1, time / ATTACK) * Math.exp(-time / ring);
      samples[n] += level * envelope * Math.sin(2 * Math.PI * hertz * time);
    }
  }
  return samples;
}
