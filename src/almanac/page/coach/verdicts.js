/** What is said of a judged turn, and of a chance. */

/** @import {Aim, Turn, Why} from "../types.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { t, tn } from "../lib/language.js";
import { cardName, estimate, paragraph, percent } from "../lib/words.js";

/** A change in the chance smaller than this is within the estimate's noise. */
export const NOTABLE = 0.04;
const ALL_BUT_CERTAIN = 0.99;

/**
 * Return the size of a change in the chance in percentage points, kept within 1 to 99, since an
 * estimated change is neither nothing nor all.
 * @param {number} change
 */
export const toPoints = (change) => Math.min(99, Math.max(1, Math.round(Math.abs(change) * 100)));

/**
 * Return a chance as a percentage. Only one that was worked out exactly can be 0% or 100%.
 * @param {number} chance
 * @param {boolean} isExact
 */
export const formatChance = (chance, isExact) =>
  isExact && (chance === 0 || chance === 1) ? percent(chance) : estimate(chance);

/**
 * Return a chance with what it is the chance of, such as "42% to win".
 * @param {Aim} aim
 * @param {number} share
 * @param {boolean} isExact
 */
export function chanceWithAim(aim, share, isExact) {
  const chance = formatChance(share, isExact);
  return aim === "win" ? t("{chance} to win", { chance }) : t("{chance} to beat par", { chance });
}

/**
 * Return the chance of winning, or of beating par, as a sentence: "Chance of winning: 42%."
 * Only an exact chance may read 0% or 100%.
 * @param {Aim} aim
 * @param {number} share
 * @param {boolean} isExact
 */
export function describeChance(aim, share, isExact) {
  const chance = formatChance(share, isExact);
  return aim === "win"
    ? t("Chance of winning: {chance}.", { chance })
    : t("Chance of beating par: {chance}.", { chance });
}

/**
 * Return the label for an aim's chance: "Chance of winning" or "Chance of beating par".
 * @param {Aim} aim
 */
export const aimName = (aim) =>
  aim === "win" ? t("Chance of winning") : t("Chance of beating par");

/**
 * Return the sentence on why another table is better, or else one that admits that the coach has
 * none.
 * @param {Why} reason
 */
export const describeReason = ({ why }) =>
  why || t("The coach cannot put the reason in words, but can show you.");

/**
 * Return whether a turn is proven to have given up a sure thing altogether.
 * @param {Turn} turn
 */
const costsAll = ({ cost, is_exact }) => cost === 1 && is_exact;

/**
 * Return a sentence on what a turn cost: redeals, cards home, the game, or points of chance.
 * @param {Turn} turn
 */
function describeCost(turn) {
  const { aim, cost, cards, passes } = turn;
  if (passes) return tn("The turn cost {count} redeal.", "The turn cost {count} redeals.", passes);
  if (cards) return t("The turn probably cost some cards home.");
  if (aim === "win")
    return costsAll(turn)
      ? t("The turn cost the game.")
      : tn("The turn cost {count} point.", "The turn cost {count} points.", toPoints(cost));
  return costsAll(turn)
    ? t("The turn cost the win under par.")
    : tn(
        "The turn cost {count} point of the chance of beating par.",
        "The turn cost {count} points of the chance of beating par.",
        toPoints(cost),
      );
}

/**
 * Return the tutor's sentence on what a turn would cost.
 * @param {Turn} turn
 */
export function warnOfCost(turn) {
  const points = toPoints(turn.cost);
  if (turn.aim === "win")
    return costsAll(turn)
      ? t("Tutor: this turn would cost the game.")
      : tn(
          "Tutor: this turn would cost {count} point.",
          "Tutor: this turn would cost {count} points.",
          points,
        );
  return costsAll(turn)
    ? t("Tutor: this turn would cost the win under par.")
    : tn(
        "Tutor: this turn would cost {count} point of the chance of beating par.",
        "Tutor: this turn would cost {count} points of the chance of beating par.",
        points,
      );
}

/**
 * Return a sentence or two on how well a turn was played. A turn is called sound only if there was
 * enough at stake for a mistake to show.
 * @param {ReviewedTurn} turn
 */
export function describePlay(turn) {
  const { better, best, cost, gain, buried } = turn;
  const costsLargeShare = best >= NOTABLE && cost >= best / 5;
  if (better.length || turn.passes || cost >= NOTABLE || costsLargeShare) {
    return paragraph(
      describeCost(turn),
      turn.paid_off && t("It paid off with the cards that came, but that could not be known then."),
    );
  }
  if (!turn.hasOdds) return describeKnownEnding(turn);
  if (gain >= NOTABLE) return t("Better than the fair player’s own turn.");
  if (best < NOTABLE) return t("Little was left to lose.");
  if (turn.aim === "win" && turn.under_par !== null && best > ALL_BUT_CERTAIN)
    return t("Beating par was unlikely by now, and the redeals kept the win safe.");
  if (!turn.hasDraw) return t("The turn is not finished, and has cost little so far.");
  return buried
    ? t("The {card} could have gone home. Burying it cost little this time.", {
        card: cardName(buried),
      })
    : t("A sound turn.");
}

/**
 * Return a sentence on how many points a turn's fix wins back, or "" if it has no fix or that wins
 * back all.
 * @param {Turn} turn
 */
export function describeFixGain({ cost, fix }) {
  if (!fix || toPoints(fix.gain) === toPoints(cost)) return "";
  return tn(
    "A small change wins back {count} point.",
    "A small change wins back {count} points.",
    toPoints(fix.gain),
  );
}

/**
 * Return a sentence on whether the game could be won, for a turn in which every card was known.
 * @param {Turn} turn
 */
function describeKnownEnding({ verdict }) {
  if (verdict === "unwinnable") return t("Every card was known, and the game was lost.");
  if (verdict === "unknown") return t("No win was found, so the turn could not be judged.");
  return t("Every card was known, and the game could be won.");
}

/**
 * Return a sentence on what a turn's draw did to the chance, or "" if that was little.
 * @param {Turn} turn
 */
export function describeLuck({ aim, luck }) {
  if (Math.abs(luck) < NOTABLE) return "";
  const count = toPoints(luck);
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
