/** Games and wins in words, the same wherever they are told of. */

/** @import {Help, Line} from "../store/formats.js" */
/** @import {Played} from "../store/outcomes.js" */

import { dayName } from "../lib/days.js";
import { counted, dealName, duration } from "../lib/words.js";
import { Progress } from "../store/journal.js";
import { daysOf } from "../store/outcomes.js";

/** Empty for none. @param {Help} help */
export function helpWords({ hinted, undid, restarted }) {
  const taken = [hinted && "hints", undid && "undo"].filter(Boolean).join(" and ");
  return [taken && `with ${taken}`, restarted && "after a restart"].filter(Boolean).join(", ");
}

/** @param {Played} played */
export function nameOf({ attempt }) {
  if (!attempt.counts) return dealName(attempt) + (attempt.real ? "" : ", from a shared position");
  const day = daysOf(attempt).at(-1);
  return day ? `${dealName(attempt)}, the daily of ${dayName(day)}` : dealName(attempt);
}

/** @param {Played} played */
export function endingOf({ line, state, win }) {
  if (state === "won") {
    const how = [`Won in ${duration((win ?? line)?.elapsed ?? 0)}`, win && helpWords(win)];
    return how.filter(Boolean).join(", ");
  }
  const words = {
    open: "Unfinished",
    stuck: "No way forward",
    "given up": "Given up",
    restarted: "Restarted",
    refused: "Set aside",
  };
  return words[state] + (line ? ` after ${counted(movesPlayed(line), "move")}` : "");
}

/** @param {Line} line */
export const movesPlayed = (line) => new Progress(line.journal).at;
