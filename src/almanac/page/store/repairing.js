/** Saving what can be saved of an attempt that has a bad field. */

/** @import {Attempt, Line, Win} from "./formats.js" */

import { isDay, isName, validFields, validItems } from "./checks.js";
import { ATTEMPT_FIELDS, isIdentified, LINE_FIELDS, WIN_FIELDS } from "./formats.js";
import { isJournal, Progress } from "./journal.js";

/**
 * Return the attempt with each bad field dropped or reset. Return null if its id, game or deal is
 * bad, or if every journal of it is.
 * @param {any} entry
 * @returns {Attempt | null}
 */
export function repairAttempt(entry) {
  if (!isIdentified(entry)) return null;
  const lines = validItems(entry.lines, (line) => isJournal(line?.journal)).map(repairLine);
  if (!lines.length && entry.lines?.length !== 0) return null;
  const wonLine = lines.find(({ state }) => state === "won");
  const wins = validItems(entry.wins, (win) => win instanceof Object);
  const defaults = { counts: !entry.real, undid: false, hinted: false, playedAt: 0, order: 0 };
  return /** @type {Attempt} */ ({
    ...defaults,
    ...validFields(entry, ATTEMPT_FIELDS),
    ...(entry.missed && { missed: validItems(entry.missed, isName) }),
    days: validItems(entry.days, isDay),
    lines,
    wins: wins.map((win) => repairWin(win, wonLine)),
  });
}

/**
 * Return the line with each bad field dropped or reset to that of a new line.
 * @param {Record<string, any>} line
 * @returns {Line}
 */
const repairLine = (line) => ({
  journal: "",
  since: 0,
  state: "open",
  home: 0,
  elapsed: 0,
  playedAt: 0,
  order: 0,
  ...validFields(line, LINE_FIELDS),
});

/**
 * Return the win with each bad figure replaced by that of the line that won, and each bad flag by
 * false.
 * @param {Record<string, any>} win
 * @param {Line} [line]
 * @returns {Win}
 */
const repairWin = (win, line) => ({
  at: line?.playedAt ?? 0,
  order: line?.order ?? 0,
  elapsed: line?.elapsed ?? 0,
  moves: new Progress(line?.journal).at,
  undid: false,
  hinted: false,
  restarted: false,
  ...validFields(win, WIN_FIELDS),
});
