/** The lessons in Four Seasons. */

/** @import {Table} from "../types.js" */
/** @import {Lesson} from "./courses.js" */

import { t } from "../lib/language.js";

/**
 * Return the cards of each of the cross's five piles.
 * @param {Table} table
 */
const pilesOfCross = ({ piles }) => [..."12345"].map((id) => piles[id].cards);

/**
 * Return whether the card lies in the waste under another.
 * @param {Table} table
 * @param {string} card
 */
const isBuried = ({ piles }, card) => piles.w.cards.slice(0, -1).includes(card);

/**
 * Return the lessons of the Four Seasons course, in order.
 * @returns {Lesson[]}
 */
export const fourSeasons = () => [
  {
    id: "corners",
    title: t("The corners"),
    cards: "7D 8D 9H 7C QS 3C",
    moves: [],
    task: t(
      "Each corner climbs in suit from the base, which here is 7. Tap the two cards that can go home.",
    ),
    isDone: ({ status }) => status.home >= 3,
    moral: t(
      "The ranks on the table’s plaque show the order: from the base to the king, and on from the ace.",
    ),
  },
  {
    id: "cross",
    title: t("The cross"),
    cards: "7D QS 9H JD 8S KC",
    moves: [],
    task: t(
      "The cross builds down by one, in any suit. Join its piles until there are three spaces.",
    ),
    isDone: (table) => pilesOfCross(table).filter((pile) => !pile.length).length >= 3,
    moral: t("Join piles whenever you can. A space takes any card, and gives room to shuffle."),
  },
  {
    id: "stock",
    title: t("The stock"),
    cards: "7D QS 9H 3D 5S AC 8S 8D",
    moves: [],
    task: t(
      "The stock turns once. Draw a card and find it a place, then do so again, and leave the waste empty.",
    ),
    isDone: ({ piles, status }) => status.home >= 2 && !piles.w.cards.length,
    slipOf: ({ piles }) =>
      piles.w.cards.length > 1 && t("That draw buried a card that had a place."),
    moral: t("Only the top of the waste can be played, so each draw buries the card before."),
  },
  {
    id: "run",
    title: t("A run"),
    cards: "AD 9H 8S 7C TS KC",
    moves: ["2-1", "3-1"],
    task: t(
      "Cards move one at a time, but spaces let a run follow. Move the 9 of hearts and its run onto the 10.",
    ),
    isDone: (table) => pilesOfCross(table).some((pile) => pile.length >= 4),
    moral: t("One space lets two cards move, two let four, and three let eight."),
  },
  {
    id: "look",
    title: t("Look before you draw"),
    cards: "7D 9H 8S 3C 5S KC TD",
    moves: ["d"],
    task: t(
      "The 10 of diamonds will be wanted soon, and a draw would bury it. Make a place for it.",
    ),
    isDone: (table) => pilesOfCross(table).flat().includes("TD"),
    slipOf: (table) => isBuried(table, "TD") && t("That draw buried the 10 of diamonds."),
    moral: t("Before each draw, see whether some shuffle saves the card or sends one home."),
  },
  {
    id: "order",
    title: t("Learn the order"),
    cards: "7D 9H 8S 3C JS KC 6H 9D",
    moves: ["2-1", "d"],
    task: t(
      "With base 7, sixes go home last. Leave this one in the waste, and give the space to the next card.",
    ),
    isDone: (table) =>
      pilesOfCross(table).flat().includes("9D") && table.piles.w.cards.includes("6H"),
    slipOf: (table) =>
      pilesOfCross(table).flat().includes("6H")
        ? t("The 6 has taken the space, and it would stay there for most of the game.")
        : isBuried(table, "9D") && t("That draw buried the 9 of diamonds, which is wanted soon."),
    moral: t(
      "A late card does little harm deep in the waste. Keep your spaces for the ranks that the plaque now rings.",
    ),
    marksSoon: true,
  },
  {
    id: "waste",
    title: t("Dig out the waste"),
    cards: "7D 9H 8S 3C JS KC 8D 4H 5S",
    moves: ["2-1", "d", "d", "d"],
    task: t(
      "Two late cards cover the 8 of diamonds. Spend your space to dig it out, and then win the space back.",
    ),
    isDone: (table) => table.status.home >= 2 && pilesOfCross(table).some((pile) => !pile.length),
    slipOf: (table) => isBuried(table, "5S") && t("That draw made the waste deeper."),
    moral: t(
      "Most games are lost in a deep waste. Dig when you get the space back, or when it frees four cards.",
    ),
    marksSoon: true,
  },
];
