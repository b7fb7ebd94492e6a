/** All that the table does differently from one family to the other. */

import { acesLayout, acesLeast } from "./layout-aces.js";
import { crossLayout, crossLeast } from "./layout-cross.js";
import { climbPlaque, passPlaque } from "./plaques.js";

/**
 * For each family: its layout and least size; its plaque; whether its foundations are seasons;
 * whether cards that can go home are marked; the role of the places that a redeal gathers; and
 * whether the pass is shown on the stock.
 */
export const FAMILIES = {
  cross: {
    layout: crossLayout,
    least: crossLeast,
    plaque: climbPlaque,
    seasons: true,
    marksPlayable: false,
    gathers: "waste",
    hasPassOnStock: true,
  },
  aces: {
    layout: acesLayout,
    least: acesLeast,
    plaque: passPlaque,
    seasons: false,
    marksPlayable: true,
    gathers: "pile",
    hasPassOnStock: false,
  },
};
