/** When to tell the player that this browser may erase their games. */

import { allAttempts } from "../store/known.js";
import { isBegun } from "../store/outcomes.js";
import { isPersistent } from "../store/persistence.js";
import { readNote, writeNote } from "../store/storage.js";

/** Either makes a history worth keeping. */
const [GAMES, WINS] = [10, 3];

/** Whether the time has come to warn the player, which it does only once. */
export async function isWarningDue() {
  const games = allAttempts().filter(isBegun);
  const isWorthKeeping =
    games.length >= GAMES || games.filter(({ wins }) => wins.length).length >= WINS;
  return isWorthKeeping && !(await isPersistent()) && readNote("warned") === null;
}

export const noteWarned = () => writeNote("warned", "yes");
