/** All that the table does differently from one family to the other. */

import { acesLayout } from "./layout-aces.js";
import { crossLayout } from "./layout-cross.js";
import { climbPlaque, passPlaque } from "./plaques.js";

export const FAMILIES = {
  cross: { layout: crossLayout, plaque: climbPlaque, seasons: true, marksPlayable: false },
  aces: { layout: acesLayout, plaque: passPlaque, seasons: false, marksPlayable: true },
};
