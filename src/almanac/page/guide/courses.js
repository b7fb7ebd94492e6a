/** What is taught: each course's lessons, and the ideas that its practice and its reviews name. */

/** @import {GameInfo, GameRecord, Table} from "../types.js" */

import { t } from "../lib/language.js";
import { findGame } from "../rules/catalogue.js";
import { familyOf } from "../rules/dealing.js";
import { fourSeasons } from "./cross.js";
import { leapYear, quadrennial } from "./rows.js";

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string} cards The first of the deck, in dealing order.
 * @property {string[]} moves Those already made.
 * @property {string} task
 * @property {(table: Table) => boolean} isDone
 * @property {(table: Table) => string | false} [slipOf] What has gone wrong, if anything has.
 * @property {string} moral
 * @property {boolean} [marksSoon] It turns on the plaque's marks.
 */

/**
 * For each game that has a course, the function that returns its lessons.
 * @type {Record<string, () => Lesson[]>}
 */
export const LESSONS = {
  "four-seasons": fourSeasons,
  quadrennial,
  "leap-year": leapYear,
};

/**
 * Return the name of each idea that practice positions and habits are sorted by.
 * @returns {Record<string, string>}
 */
export const ideaNames = () => ({
  bury: t("Save it or let it lie"),
  space: t("Mind the spaces"),
  dig: t("How far to dig"),
  home: t("Home, or not yet"),
  order: t("Arrange the cross"),
  hold: t("Play it or hold it"),
  court: t("Place the court cards"),
  uncover: t("Uncover the lowest"),
  chain: t("Count the chain"),
});

/**
 * Return a lesson's record. Its deck has the lesson's cards first, then the rest from the lowest.
 * @param {string} game
 * @param {Lesson} lesson
 * @returns {GameRecord}
 */
export function recordOf(game, { cards, moves }) {
  const info = /** @type {GameInfo} */ (findGame(game));
  const ranks = [..."A23456789TJQK"].filter(familyOf(info).isDealt);
  const rest = ranks.flatMap((rank) => [..."CSHD".repeat(info.decks)].map((suit) => rank + suit));
  const first = cards.split(/\s+/);
  for (const card of first) rest.splice(rest.indexOf(card), 1);
  return { game, cards: [...first, ...rest], moves };
}
