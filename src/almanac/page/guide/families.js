/** The few words of the table that differ by family. The rules' own words are in the articles. */

/** @import {Family} from "../types.js" */

import { t } from "../lib/language.js";
import { rankName } from "../lib/words.js";

/** @type {Record<Family, {drawLabel: () => string, goal: (base: string) => string}>} */
const FAMILIES = {
  cross: {
    drawLabel: () => t("Draw"),
    goal: (base) => t("Build each corner up in suit from its {rank}.", { rank: rankName(base) }),
  },
  aces: {
    drawLabel: () => t("Deal"),
    goal: () => t("Build every ace up to a king, in any suits."),
  },
};

/**
 * Return the label of the main button, which draws.
 * @param {Family} family
 */
export const drawLabel = (family) => FAMILIES[family].drawLabel();

/**
 * Return the sentence that tells a new player the aim of the game.
 * @param {Family} family
 * @param {string} base The letter of the rank that the foundations start from.
 */
export const goalOf = (family, base) => FAMILIES[family].goal(base);
