/** What is said of a judged turn. */

/** @import {Turn} from "../types.js" */

import { t, tn } from "../lib/language.js";
import { cardName } from "../lib/words.js";

/** A change in the chance smaller than this is within the estimate's noise. */
export const NOTABLE = 0.04;

/** A share of the chance, in hundredths. @param {number} share */
export const points = (share) => Math.round(Math.abs(share) * 100);

/** In whichever measure tells. @param {Turn} turn */
export function playOf({ better, cost, cards, passes, gain, chance, buried }) {
  if (passes) return tn("The turn cost {count} redeal.", "The turn cost {count} redeals.", passes);
  if (cards) return t("The turn probably cost some cards home.");
  if (cost === 1) return t("The turn cost the game.");
  const isMuchOfLittle = chance >= NOTABLE && cost >= chance / 5;
  if (better.length || cost >= NOTABLE || isMuchOfLittle)
    return tn("The turn cost {count} point.", "The turn cost {count} points.", points(cost));
  if (gain >= NOTABLE) return t("Better than the fair player’s own turn.");
  if (chance < NOTABLE) return t("Little was left to lose.");
  return buried
    ? t("The {card} could have gone home. Burying it cost little this time.", {
        card: cardName(buried),
      })
    : t("A sound turn.");
}

/** @param {Turn} turn */
export function luckOf({ luck }) {
  if (Math.abs(luck) < NOTABLE) return "";
  return luck > 0
    ? tn("Good luck added {count} point.", "Good luck added {count} points.", points(luck))
    : tn("Bad luck took {count} point.", "Bad luck took {count} points.", points(luck));
}
