/** What is taught: each course's lessons, and the ideas that its practice and its reviews name. */

/** @import {GameInfo, GameRecord, Table} from "../types.js" */

import { catalogue, findGame } from "../rules/catalogue.js";
import { FOUR_SEASONS } from "./cross.js";
import { LEAP_YEAR, QUADRENNIAL } from "./rows.js";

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

/** @type {Record<string, Lesson[]>} */
export const LESSONS = {
  "four-seasons": FOUR_SEASONS,
  quadrennial: QUADRENNIAL,
  "leap-year": LEAP_YEAR,
};

/** @type {Record<string, string>} */
export const IDEAS = {
  bury: "Save it or let it lie",
  space: "Mind the spaces",
  dig: "How far to dig",
  home: "Home, or not yet",
  order: "Arrange the cross",
  hold: "Play it or hold it",
  uncover: "Uncover the lowest",
  chain: "Count the chain",
};

/** The games that have a course. The owner of a site may have left some out. */
export const taughtGames = () => catalogue.games.filter(({ name }) => name in LESSONS);

/** The game whose course is nearest: itself, or one of its family with as many passes, or any. @param {GameInfo} info */
export function nearestCourse({ name, family, passes }) {
  const kin = taughtGames().filter((each) => each.family === family);
  return kin.find((e) => e.name === name) ?? kin.find((e) => e.passes === passes) ?? kin.at(0);
}

/** Its first cards, and then the rest of the deck from the lowest. @param {string} game @param {Lesson} lesson @returns {GameRecord} */
export function recordOf(game, { cards, moves }) {
  const { decks, family } = /** @type {GameInfo} */ (findGame(game));
  const ranks = [...(family === "cross" ? "A" : ""), ..."23456789TJQK"];
  const rest = ranks.flatMap((rank) => [..."CSHD".repeat(decks)].map((suit) => rank + suit));
  const first = cards.split(/\s+/);
  for (const card of first) rest.splice(rest.indexOf(card), 1);
  return { game, cards: [...first, ...rest], moves };
}
