/** The few words of the table that differ by family. The rules' own words are in the articles. */

/** @import {Family} from "../types.js" */

import { t } from "../lib/language.js";
import { rankName } from "../lib/words.js";

/** On the main button. @param {Family} family */
export const drawLabel = (family) => (family === "cross" ? t("Draw") : t("Deal"));

/** @param {Family} family @param {string} base */
export const goalOf = (family, base) =>
  family === "cross"
    ? t("Build each corner up in suit from its {rank}.", { rank: rankName(base) })
    : t("Build every ace up to a king, in any suits.");

/** @param {Family} family */
export const dealingOrder = (family) =>
  family === "cross"
    ? t(
        "Type the cards in dealing order: Spring’s card; then north, west, centre, east and south; then the stock from its top.",
      )
    : t("Type the cards in dealing order: each row from the left, with or without the aces.");
