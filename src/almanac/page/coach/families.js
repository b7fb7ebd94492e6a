/** What the coach's panels say differently for each family of games. */

/** @import {Family, GameInfo} from "../types.js" */

import { t } from "../lib/language.js";

/**
 * @typedef {object} CoachFamily
 * @property {(info: GameInfo) => string} practiceInstruction Return what a practice position asks
 *   for.
 */

/** @type {Record<Family, CoachFamily>} */
const FAMILIES = {
  cross: {
    practiceInstruction: () => t("Make the moves that you think best, if any, and then draw."),
  },
  aces: {
    practiceInstruction: ({ passes }) =>
      passes > 1
        ? t(
            "Play as if there were no redeal. Send home the cards that you think best, if any, and then deal.",
          )
        : t("Send home the cards that you think best, if any, and then deal."),
  },
};

/**
 * Return the coach's words for a game's family.
 * @param {GameInfo} info
 */
export const coachFamilyOf = (info) => FAMILIES[info.family];
