/** Games and wins in words, the same wherever they are told of. */

/** @import {Help, Line} from "../store/formats.js" */
/** @import {Played} from "../store/outcomes.js" */

import { dayName } from "../lib/days.js";
import { t, tn } from "../lib/language.js";
import { dealName, duration } from "../lib/words.js";
import { Progress } from "../store/journal.js";
import { isLost } from "../store/outcomes.js";

/** Empty for none. @param {Help} help */
export function helpWords({ hinted, undid, restarted }) {
  const taken =
    hinted && undid ? t("with hints and undo") : hinted ? t("with hints") : undid && t("with undo");
  return [taken, restarted && t("after a restart")].filter(Boolean).join(", ");
}

/** @param {Played} played */
export function nameOf({ attempt }) {
  const [deal, day] = [dealName(attempt), attempt.days.at(-1)];
  if (!attempt.counts) return attempt.real ? deal : t("{deal}, from a shared position", { deal });
  return day ? t("{deal}, the daily of {day}", { deal, day: dayName(day) }) : deal;
}

/** @param {Played} played */
export function endingOf(played) {
  const { line, state, win } = played;
  if (state === "won") {
    const time = duration((win ?? line)?.elapsed ?? 0);
    return [t("Won in {time}", { time }), win && helpWords(win)].filter(Boolean).join(", ");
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
