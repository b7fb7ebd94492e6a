/** What the coach's panels say differently for each family of games. */

/** @import {Family, GameInfo} from "../types.js" */

import { t } from "../lib/language.js";

/**
 * @typedef {object} CoachFamily
 * @property {(info: GameInfo) => string} practiceInstruction Return what a practice position asks
 *   for.
 * @property {() => string} retryInstruction Return what Try again asks for.
 * @property {() => string} howToGoAhead Return how to make a draw that has been held back.
 * @property {() => string} drawNowLabel Return the label of the chance after a draw made at once.
 */

/** @type {Record<Family, CoachFamily>} */
const FAMILIES = {
  cross: {
    practiceInstruction: () => t("Make the moves that you think best, if any, and then draw."),
    retryInstruction: () => t("Find a better turn, and then draw. Your own game stays as it is."),
    howToGoAhead: () => t("Draw again to go ahead."),
    drawNowLabel: () => t("If you draw now"),
  },
  aces: {
    practiceInstruction: ({ passes }) =>
      passes > 1
        ? t(
            "Play as if there were no redeal. Send home the cards that you think best, if any, and then deal.",
          )
        : t("Send home the cards that you think best, if any, and then deal."),
    retryInstruction: () => t("Find a better turn, and then deal. Your own game stays as it is."),
    howToGoAhead: () => t("Deal again to go ahead."),
    drawNowLabel: () => t("If you deal now"),
  },
};

/**
 * Return the coach's words for a game's family.
 * @param {GameInfo} info
 */
export const coachFamilyOf = (info) => FAMILIES[info.family];
