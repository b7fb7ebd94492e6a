/** Saving what can be saved of an attempt that has a bad field. */

/** @import {Attempt, Line, Win} from "./formats.js" */

import { day, name, soundFields, soundItems } from "./checks.js";
import { ATTEMPT_FIELDS, isIdentified, LINE_FIELDS, WIN_FIELDS } from "./formats.js";
import { isJournal, Progress } from "./journal.js";

/**
 * Returns the attempt with each bad field dropped or reset, or null if it has no sound name and
 * deal, or if every journal of it is damaged.
 * @param {any} entry
 * @returns {Attempt | null}
 */
export function repaired(entry) {
  if (!isIdentified(entry)) return null;
  const lines = soundItems(entry.lines, (line) => isJournal(line?.journal)).map(repairedLine);
  if (!lines.length && entry.lines?.length !== 0) return null;
  const wonLine = lines.find(({ state }) => state === "won");
  const wins = soundItems(entry.wins, (win) => win instanceof Object);
  return /** @type {Attempt} */ ({
    ...{ counts: !entry.real, undid: false, hinted: false, playedAt: 0, order: 0 },
    ...soundFields(entry, ATTEMPT_FIELDS),
    ...(entry.missed && { missed: soundItems(entry.missed, name) }),
    days: soundItems(entry.days, day),
    lines,
    wins: wins.map((win) => repairedWin(win, wonLine)),
  });
}

/** @param {Record<string, any>} line @returns {Line} */
function repairedLine(line) {
  return {
    ...{ journal: "", since: 0, state: "open", home: 0, elapsed: 0, playedAt: 0, order: 0 },
    ...soundFields(line, LINE_FIELDS),
  };
}

/** A win's bad figures are taken from the line that won. @param {Record<string, any>} win @param {Line} [line] @returns {Win} */
function repairedWin(win, line) {
  return {
    at: line?.playedAt ?? 0,
    order: line?.order ?? 0,
    elapsed: line?.elapsed ?? 0,
    moves: new Progress(line?.journal).at,
    ...{ undid: false, hinted: false, restarted: false },
    ...soundFields(win, WIN_FIELDS),
  };
}
