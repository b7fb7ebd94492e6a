/** All that the table does differently from one family to the other. */

import { acesLayout, acesLeast } from "./layout-aces.js";
import { crossLayout, crossLeast } from "./layout-cross.js";
import { climbPlaque, passPlaque } from "./plaques.js";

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
