/** Games and wins in words, the same wherever they are told of. */

/** @import {Attempt, Help, Line} from "../store/formats.js" */
/** @import {Played} from "../store/outcomes.js" */

import { dayName } from "../lib/days.js";
import { t, tn } from "../lib/language.js";
import { dealName, duration } from "../lib/words.js";
import { findGame } from "../rules/catalogue.js";
import { Progress } from "../store/journal.js";
import { isLost } from "../store/outcomes.js";
import { passesOf } from "./passes.js";

/** Empty for none. @param {Help} help */
export function helpWords({ hinted, undid, restarted }) {
  const taken =
    hinted && undid ? t("with hints and undo") : hinted ? t("with hints") : undid && t("with undo");
  return [taken, restarted && t("after a restart")].filter(Boolean).join(", ");
}

/** @param {number} count */
export const passCount = (count) => tn("{count} pass", "{count} passes", count);

/** Returns a win's passes and how they compare with par, with no full stop. @param {number} count @param {number} par */
export function parWords(count, par) {
  const parts = { passes: passCount(count), par };
  if (count < par) return t("Under par: {passes}, where par is {par}", parts);
  return count === par ? t("On par: {passes}", parts) : t("{passes}, where par is {par}", parts);
}

/** Returns so many passes in words, with a mark if they are under par. @param {number} count @param {number} par */
export const markedPasses = (count, par) =>
  count < par ? t("{passes} (under par)", { passes: passCount(count) }) : passCount(count);

/** Returns the passes of a line that won, or nothing in a game that has no par. @param {Attempt} attempt @param {Line} line */
function passWords({ game }, line) {
  const info = findGame(game);
  return info?.par ? markedPasses(passesOf(info, line), info.par) : "";
}

/** @param {Played} played */
export function nameOf({ attempt }) {
  const [deal, day] = [dealName(attempt), attempt.days.at(-1)];
  if (!attempt.counts) return attempt.real ? deal : t("{deal}, from a shared position", { deal });
  return day ? t("{deal}, the daily of {day}", { deal, day: dayName(day) }) : deal;
}

/** @param {Played} played */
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
    "given up": t("Given up"),
    restarted: t("Restarted"),
    refused: t("Set aside"),
  }[state];
  return line ? afterMoves(ending, line) : ending;
}

/** A game's name or state, and how far it went. @param {string} state @param {Line} line */
export const afterMoves = (state, line) =>
  tn("{state} after {count} move", "{state} after {count} moves", new Progress(line.journal).at, {
    state,
  });
