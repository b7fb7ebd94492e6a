/** Opening a stored game: its address, and the state that the browser's history keeps beside it. */

/** @import {Attempt, Line} from "../store/formats.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { dailyDeal } from "../rules/catalogue.js";
import { Progress } from "../store/journal.js";
import { addressOf, go } from "./navigation.js";

/** @typedef {{attempt: Attempt, line?: Line}} Kept */

/**
 * Return the address of a stored game. With real cards it holds the cards and the moves too, so
 * that the game can be opened on another device.
 * @param {Kept} kept
 */
export function addressOfGame({ attempt, line }) {
  if (!attempt.real) return addressOf(attempt);
  const { cards, standing } = new Progress(line?.journal);
  return addressOf({ game: attempt.game, cards, moves: standing });
}

/**
 * Return the history state that makes an address open this very attempt and line.
 * @param {Kept} kept
 * @returns {Visit}
 */
export const visitTo = ({ attempt, line }) => ({
  save: attempt.id,
  line: line?.journal,
  real: attempt.real,
});

/**
 * Open a day's daily deal.
 * @param {GameInfo} info
 * @param {string} day
 */
export const playDaily = (info, day) =>
  go(addressOf({ game: info.name, deal: dailyDeal(info, day) }), { day });
