/** The way to a game that is kept: its address, and what the browser's history knows beside it. */

/** @import {Attempt, Line} from "../store/formats.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { dailyDeal } from "../rules/catalogue.js";
import { Progress } from "../store/journal.js";
import { addressOf, go } from "./navigation.js";

/** @typedef {{attempt: Attempt, line?: Line}} Kept */

/** That of real cards holds the game, so that it can be opened on another device. @param {Kept} kept */
export function addressOfGame({ attempt, line }) {
  if (!attempt.real) return addressOf(attempt);
  const { cards, standing } = new Progress(line?.journal);
  return addressOf({ game: attempt.game, cards, moves: standing });
}

/** @param {Kept} kept @returns {Visit} */
export const visitTo = ({ attempt, line }) => ({
  save: attempt.id,
  line: line?.journal,
  real: attempt.real,
});

/** Open a day's daily deal. @param {GameInfo} info @param {string} day */
export const playDaily = (info, day) =>
  go(addressOf({ game: info.name, deal: dailyDeal(info, day) }), { day });
