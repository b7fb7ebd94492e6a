/** Games and wins in words, the same wherever they are told of. */

/** @import {Help, Line} from "../store/formats.js" */
/** @import {Played} from "../store/outcomes.js" */

import { counted, dealName, duration } from "../lib/words.js";
import { gesturesIn, movesOf } from "../store/sitting.js";

/** Empty for none. @param {Help} help */
export function helpWords({ hinted, undid, restarted }) {
  const taken = [hinted && "hints", undid && "undo"].filter(Boolean).join(" and ");
  return [taken && `with ${taken}`, restarted && "after a restart"].filter(Boolean).join(", ");
}

/** @param {Played} played */
export const nameOf = ({ attempt }) =>
  dealName(attempt) + (attempt.counts ? "" : ", from a shared position");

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
  };
  return words[state] + (line ? ` after ${counted(movesPlayed(line), "move")}` : "");
}

/** @param {Line} line */
export const movesPlayed = (line) => movesOf(gesturesIn(line).slice(0, line.played)).length;
