/**
 * What the engine last said of the game on the table, so that a returning player sees it and can
 * move while the engine starts. It is only a cache: losing it loses nothing.
 */

/** @import {View} from "../types.js" */
/** @import {Save} from "./formats.js" */

import { parsed } from "./entries.js";
import { dealKey } from "./formats.js";
import { readNote, writeNote } from "./storage.js";

const MOST_CHARACTERS = 200_000;

/** The build whose engine made it. A served page keeps none. @type {string | null} */
let edition = null;

/** @param {string} build */
export function keepSketches(build) {
  edition = build;
}

/** @param {Save} save */
const subject = (save) => [edition, dealKey(save), save.played, ...save.turns].join();

/** @param {Save} save @param {View} view Of where it stands, with the history of all its turns. */
export function keepSketch(save, view) {
  if (!edition) return;
  const text = JSON.stringify({ subject: subject(save), view });
  if (text.length < MOST_CHARACTERS) writeNote("sketch", text);
}

/** @param {Save} save @returns {View | null} */
export function sketchOf(save) {
  const sketch = edition && parsed(readNote("sketch") ?? "");
  return sketch?.subject === subject(save) ? sketch.view : null;
}
