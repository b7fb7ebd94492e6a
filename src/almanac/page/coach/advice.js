/**
 * The entry module of the part of the page that gives hints and the live status. It is loaded after
 * the table.
 */

/** @import {Stage} from "../stage/stage.js" */

import { Hints } from "./hints.js";

export { EngineWorker } from "../engine/worker.js";
export { liveStatus } from "./status.js";

/** @type {WeakMap<Stage, Hints>} */
const hintsByStage = new WeakMap();

/**
 * Return a game screen's hints, which are made when they are first needed.
 * @param {Stage} stage
 */
export function hintsOf(stage) {
  const hints = hintsByStage.get(stage) ?? new Hints(stage);
  hintsByStage.set(stage, hints);
  return hints;
}
