/** Playing the sounds, one at a time, so that quick moves never pile up. */

/** @import {Voice} from "./voices.js" */

import { samplesOf } from "./voices.js";

const RATE = 22_050;
/** In seconds. A sound that is cut off fades first, since a sudden end would click. */
const FADE = 0.008;

/** Plays the table's sounds through an audio context. */
export class Speaker {
  /** @type {GainNode | null} */
  #sounding = null;
  #context;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * Play a sound at a time of the context's clock, and fade out the one before it.
   * @param {Voice} voice
   */
  play(voice, at = this.#context.currentTime) {
    const context = this.#context;
    const samples = samplesOf(voice, RATE);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
    buffer.copyToChannel(samples, 0);
    this.#sounding?.gain.setValueAtTime(1, at).linearRampToValueAtTime(0, at + FADE);
    this.#sounding = new GainNode(context);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#sounding).connect(context.destination);
    source.start(at + FADE);
  }
}
