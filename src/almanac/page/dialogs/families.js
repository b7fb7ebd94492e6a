/** What the dialogs say and offer in each family. It is loaded later than the table's own words. */

/** @import {Family} from "../types.js" */

import { t, tn } from "../lib/language.js";

/**
 * @typedef {object} FamilyDialogs
 * @property {boolean} marksRanks Whether its plaque can ring the ranks that are wanted soon.
 * @property {() => string} dealingOrder In which order a deck is typed.
 * @property {() => string} settingUp How real cards are laid out.
 * @property {(places: string[]) => string} drawPrompt Asks for the real card that a draw puts on
 *   the first of these places.
 * @property {() => string} afterRedeal Introduces the real cards that a redeal turns up.
 */

/** @type {Record<Family, FamilyDialogs>} */
export const FAMILIES = {
  cross: {
    marksRanks: true,
    dealingOrder: () =>
      t(
        "Type the cards in dealing order: Spring’s card; then north, west, centre, east and south; then the stock from its top.",
      ),
    settingUp: () =>
      t(
        "Shuffle. Turn one card into a corner, where it sets the base, and then five into the cross.",
      ),
    drawPrompt: () => t("The card for the waste"),
    afterRedeal: () => t("Then turn the first card. It should be:"),
  },
  aces: {
    marksRanks: false,
    dealingOrder: () =>
      t("Type the cards in dealing order: each row from the left, with or without the aces."),
    settingUp: () => t("Lay out the aces, shuffle the rest, and deal a row."),
    drawPrompt: promptFor,
    afterRedeal: () => t("Then deal a row. From the left, it should be:"),
  },
};

/**
 * Return the words that ask for the card of the first of these places.
 * @param {string[]} places
 */
export function promptFor([place, ...later]) {
  if (!later.length) return t("The card for {place}", { place });
  return tn(
    "The card for {place}, and then {count} more",
    "The card for {place}, and then {count} more",
    later.length,
    { place },
  );
}
