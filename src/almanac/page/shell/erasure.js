/** When to tell the player that this browser may erase their games. */

import { allAttempts } from "../store/known.js";
import { isBegun } from "../store/outcomes.js";
import { isPersistent } from "../store/persistence.js";
import { readNote, writeNote } from "../store/storage.js";

/** A history is worth keeping once it has this many games, or this many wins. */
const GAMES = 10;
const WINS = 3;

/**
 * Return whether to warn the player now: the history is worth keeping, the browser has not promised
 * to keep it, and no warning has been given before.
 */
export async function isErasureWarningDue() {
  const games = allAttempts().filter(isBegun);
  const isWorthKeeping =
    games.length >= GAMES || games.filter(({ wins }) => wins.length).length >= WINS;
  return isWorthKeeping && !(await isPersistent()) && readNote("warned") === null;
}

/** Remember that the player has been warned, so that it happens only once. */
export const noteErasureWarned = () => writeNote("warned", "yes");
