/** What is said of a judged turn, and of a chance. */

/** @import {Aim, Turn, Why} from "../types.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { t, tn } from "../lib/language.js";
import { cardName, estimate, paragraph, percent } from "../lib/words.js";

/** A change in the chance smaller than this is within the estimate's noise. */
export const NOTABLE = 0.04;
const ALL_BUT_CERTAIN = 0.99;

/** Returns a change in the chance as hundredths, from 1 to 99, since it is neither nothing nor all. @param {number} share */
export const points = (share) => Math.min(99, Math.max(1, Math.round(Math.abs(share) * 100)));

/** Returns a chance as a percentage. Only one that was worked out exactly can be 0% or 100%. @param {number} chance @param {boolean} isExact */
export const odds = (chance, isExact) =>
  isExact && (chance === 0 || chance === 1) ? percent(chance) : estimate(chance);

/** Returns a chance with what it is the chance of. @param {Aim} aim @param {number} share @param {boolean} isExact */
export function oddsOf(aim, share, isExact) {
  const chance = odds(share, isExact);
  return aim === "win" ? t("{chance} to win", { chance }) : t("{chance} to beat par", { chance });
}

/** The same, as a sentence. @param {Aim} aim @param {number} share @param {boolean} isExact */
export function oddsInWords(aim, share, isExact) {
  const chance = odds(share, isExact);
  return aim === "win"
    ? t("Chance of winning: {chance}.", { chance })
    : t("Chance of beating par: {chance}.", { chance });
}

/** @param {Aim} aim */
export const aimName = (aim) =>
  aim === "win" ? t("Chance of winning") : t("Chance of beating par");

/** Returns the reason why another table is better, or else admits that there is none to give. @param {Why} reason */
export const whyOf = ({ why }) =>
  why || t("The coach cannot put the reason in words, but can show you.");

/** Returns what a turn cost, and whether it happened to pay off. @param {Turn} turn */
export const costOf = (turn) =>
  paragraph(
    lossOf(turn),
    turn.paid_off && t("It paid off with the cards that came, but that could not be known then."),
  );

/** @param {Turn} turn */
function lossOf({ aim, cost, cards, passes }) {
  if (passes) return tn("The turn cost {count} redeal.", "The turn cost {count} redeals.", passes);
  if (cards) return t("The turn probably cost some cards home.");
  if (aim === "win")
    return cost === 1
      ? t("The turn cost the game.")
      : tn("The turn cost {count} point.", "The turn cost {count} points.", points(cost));
  return cost === 1
    ? t("The turn cost the win under par.")
    : tn(
        "The turn cost {count} point of the chance of beating par.",
        "The turn cost {count} points of the chance of beating par.",
        points(cost),
      );
}

/** Returns how well a turn was played. It is called sound only if it could have been found wanting. @param {ReviewedTurn} turn */
export function playOf(turn) {
  const { better, best, cost, gain, buried } = turn;
  const isMuchOfLittle = best >= NOTABLE && cost >= best / 5;
  if (better.length || turn.passes || cost >= NOTABLE || isMuchOfLittle) return costOf(turn);
  if (!turn.hasOdds) return endingOf(turn);
  if (gain >= NOTABLE) return t("Better than the fair player’s own turn.");
  if (best < NOTABLE) return t("Little was left to lose.");
  if (turn.aim === "win" && turn.under_par !== null && best > ALL_BUT_CERTAIN)
    return t("The redeals left little at stake.");
  if (!turn.hasDraw) return t("The turn is not finished, and has cost little so far.");
  return buried
    ? t("The {card} could have gone home. Burying it cost little this time.", {
        card: cardName(buried),
      })
    : t("A sound turn.");
}

/** Returns how much of a turn's cost its fix wins back, or "" if that is all of it. @param {Turn} turn */
export function partWonBack({ cost, fix }) {
  if (!fix || points(fix.gain) === points(cost)) return "";
  return tn(
    "A small change wins back {count} point.",
    "A small change wins back {count} points.",
    points(fix.gain),
  );
}

/** With every card known there are no odds. @param {Turn} turn */
function endingOf({ verdict }) {
  if (verdict === "unwinnable") return t("Every card was known, and the game was lost.");
  if (verdict === "unknown") return t("No win was found, so the turn could not be judged.");
  return t("Every card was known, and the game could be won.");
}

/** Returns what a turn's draw did to the chance, or "" if that was little. @param {Turn} turn */
export function luckOf({ aim, luck }) {
  if (Math.abs(luck) < NOTABLE) return "";
  const count = points(luck);
  if (aim === "win")
    return luck > 0
      ? tn("Good luck added {count} point.", "Good luck added {count} points.", count)
      : tn("Bad luck took {count} point.", "Bad luck took {count} points.", count);
  return luck > 0
    ? tn(
        "Good luck added {count} point to the chance of beating par.",
        "Good luck added {count} points to the chance of beating par.",
        count,
      )
    : tn(
        "Bad luck took {count} point from the chance of beating par.",
        "Bad luck took {count} points from the chance of beating par.",
        count,
      );
}
