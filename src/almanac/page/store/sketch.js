/**
 * What the engine last said of the game on the table, so that a returning player sees it and can
 * move while the engine starts. It is only a cache: losing it loses nothing.
 */

/** @import {View} from "../types.js" */
/** @import {Sitting} from "./sitting.js" */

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

/** @param {Sitting} sitting */
const subject = ({ attempt, line }) => [edition, dealKey(attempt), line.played, line.turns].join();

/** @param {Sitting} sitting @param {View} view Of where it stands, with the history of all its turns. */
export function keepSketch(sitting, view) {
  if (!edition) return;
  const text = JSON.stringify({ subject: subject(sitting), view });
  if (text.length < MOST_CHARACTERS) writeNote("sketch", text);
}

/** @param {Sitting} sitting @returns {View | null} */
export function sketchOf(sitting) {
  const sketch = edition && parsed(readNote("sketch") ?? "");
  return sketch?.subject === subject(sitting) ? sketch.view : null;
}
