/** Describing games and wins in words, so that every screen uses the same ones. */

/** @import {Attempt, Help, Line} from "../store/formats.js" */
/** @import {Played} from "../store/outcomes.js" */

import { dayName } from "../lib/days.js";
import { t, tn } from "../lib/language.js";
import { dealName, duration } from "../lib/words.js";
import { findGame } from "../rules/catalogue.js";
import { Progress } from "../store/journal.js";
import { isLost } from "../store/outcomes.js";
import { passesOf } from "./passes.js";

/**
 * Return the help that a win had, such as "with hints and undo", or "" if it had none.
 * @param {Help} help
 */
export function helpWords({ hinted, undid, restarted }) {
  let taken = "";
  if (hinted) taken = undid ? t("with hints and undo") : t("with hints");
  else if (undid) taken = t("with undo");
  return [taken, restarted && t("after a restart")].filter(Boolean).join(", ");
}

/**
 * Return a number of passes in words, such as "2 passes".
 * @param {number} count
 */
export const passCount = (count) => tn("{count} pass", "{count} passes", count);

/**
 * Return a win's passes and how they compare with par, with no full stop.
 * @param {number} count
 * @param {number} par
 */
export function parWords(count, par) {
  const parts = { passes: passCount(count), par };
  if (count < par) return t("Under par: {passes}, where par is {par}", parts);
  return count === par ? t("On par: {passes}", parts) : t("{passes}, where par is {par}", parts);
}

/**
 * Return a number of passes in words, with "(under par)" after it if it is.
 * @param {number} count
 * @param {number} par
 */
export const markedPasses = (count, par) =>
  count < par ? t("{passes} (under par)", { passes: passCount(count) }) : passCount(count);

/**
 * Return the passes of a line that won, in words, or "" in a game that has no par.
 * @param {Attempt} attempt
 * @param {Line} line
 */
function passWords({ game }, line) {
  const info = findGame(game);
  return info?.par ? markedPasses(passesOf(info, line), info.par) : "";
}

/**
 * Return what the history calls a game: its deal, and whether it was a daily or was shared.
 * @param {Played} played
 */
export function nameOf({ attempt }) {
  const deal = dealName(attempt);
  const day = attempt.days.at(-1);
  if (!attempt.counts) return attempt.real ? deal : t("{deal}, from a shared position", { deal });
  return day ? t("{deal}, the daily of {day}", { deal, day: dayName(day) }) : deal;
}

/**
 * Return how a game ended, in words, such as "Won in 4:05" or "Given up after 12 moves".
 * @param {Played} played
 */
export function endingOf(played) {
  const { attempt, line, state, win } = played;
  if (state === "won") {
    const time = duration((win ?? line)?.elapsed ?? 0);
    const details = [line && passWords(attempt, line), win && helpWords(win)];
    return [t("Won in {time}", { time }), ...details].filter(Boolean).join(", ");
  }
  const ending = {
    open: isLost(played) ? t("Lost") : t("Unfinished"),
    stuck: t("No way forward"),
    "given up": isLost(played) || line?.state === "stuck" ? t("Lost") : t("Given up"),
    restarted: t("Restarted"),
    refused: t("Set aside"),
  }[state];
  return line ? afterMoves(ending, line) : ending;
}

/**
 * Return a game's name or state followed by how many of its line's moves stand.
 * @param {string} state
 * @param {Line} line
 */
export const afterMoves = (state, line) =>
  tn("{state} after {count} move", "{state} after {count} moves", new Progress(line.journal).at, {
    state,
  });
