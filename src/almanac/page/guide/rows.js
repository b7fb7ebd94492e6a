/** The lessons in Quadrennial and in Leap Year. Their cards are listed a row to a line. */

/** @import {Table} from "../types.js" */
/** @import {Lesson} from "./courses.js" */

import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";

const ACES = 16;
const ROW = 8;
const STOCK = 192;
/** Return the remark for a row that was dealt while a card could still go home. */
const dealtTooSoon = () => t("That row covered a card that could have gone home.");

/**
 * Return how many rows have left the stock.
 * @param {Table} table
 */
const rowsDealt = ({ status }) => (STOCK - status.stock) / ROW;
/**
 * Return how many cards are home, not counting the aces.
 * @param {Table} table
 */
const sentHome = ({ status }) => status.home - ACES;
/**
 * Return whether the card is no longer in the pile.
 * @param {Table} table
 * @param {string} pile
 * @param {string} card
 */
const isGone = ({ piles }, pile, card) => !piles[pile].cards.includes(card);
/**
 * Return the moves that send so many cards of the first row home, from its left, and then deal so
 * many rows.
 * @param {number} cards
 * @param {number} rows
 */
const openingMoves = (cards, rows) => [
  ...Array.from({ length: cards }, (_, index) => `${index + 1}-h`),
  ...Array(rows).fill("d"),
];

/**
 * Return the lesson on dealing rows, to which each course adds its own id and moral.
 * @returns {Omit<Lesson, "id" | "moral">}
 */
const rowsLesson = () => ({
  title: t("The rows"),
  cards: `9H KS 7C 4H QD 8S JC 6D
          5S 9C TD 2H KD 3S 8H QC`,
  moves: [],
  task: t(
    "Deal a row when nothing fits. Send home every card that fits, and any that you uncover.",
  ),
  isDone: (table) => sentHome(table) >= 4,
  slipOf: (table) => rowsDealt(table) > 2 && dealtTooSoon(),
});

/**
 * Return the two lessons that both courses end with: holding a card back, and counting a chain.
 * @returns {Lesson[]}
 */
const holdingAndCounting = () => [
  {
    id: "court",
    title: t("Hold back a court card"),
    cards: `2C 3C 4C 5C 6C 7C 8C 9C
            TC KS JH 4D KC 6H KD 5S
            8D 9H 7S JS 6D 8H 7H 9D`,
    moves: [...openingMoves(8, 1), "1-h"],
    task: t(
      "This jack fits, but it covers nothing. Leave it, deal a row, and give its place to a jack that is in the way.",
    ),
    isDone: (table) => rowsDealt(table) > 2 && isGone(table, "4", "JS"),
    slipOf: (table) =>
      isGone(table, "3", "JH")
        ? t("That used the only foundation that wanted a jack.")
        : rowsDealt(table) > 3 && dealtTooSoon(),
    moral: t(
      "Hold back a court card that covers nothing four ranks lower, while three foundations or fewer want it.",
    ),
  },
  {
    id: "chain",
    title: t("Count the chain"),
    cards: `2C 3C 4C 5C 6C 7C 8C KC
            KS 5S QC 6H KD 7D QH 8D
            3D TD 7S 4H 6S KH 5H QD
            9H 9S JH 6D 8S 7H 4S 5D`,
    moves: openingMoves(7, 3),
    task: t(
      "Two 9s fit. Before you choose, count the cards that would follow each, and send three home.",
    ),
    isDone: (table) => sentHome(table) >= 10,
    slipOf: (table) =>
      isGone(table, "1", "9H")
        ? t("No card can follow that 9.")
        : rowsDealt(table) > 4 && dealtTooSoon(),
    moral: t(
      "Before you choose, count the cards that each choice lifts off lower ones, and take the most.",
    ),
  },
];

/**
 * Return the lessons of the Quadrennial course, in order.
 * @returns {Lesson[]}
 */
export const quadrennial = () => [
  {
    id: "aces",
    title: t("The foundations"),
    cards: "2C 9H 3D KS 7C 4H QD 8S",
    moves: [],
    task: t(
      "Each ace climbs to a king, in any suits. Tap the three cards that can go home, lowest first.",
    ),
    isDone: (table) => sentHome(table) >= 3,
    slipOf: (table) => rowsDealt(table) > 1 && dealtTooSoon(),
    moral: t("The plaque lights the ranks that are wanted. Cards only ever go home."),
  },
  {
    ...rowsLesson(),
    id: "rows",
    moral: t("Each row covers the last, so look for every card that fits before you deal."),
  },
  {
    id: "twins",
    title: t("Two of a rank"),
    cards: `2C KH 4D 9S QC JH 8D TS
            9D 3H 3S KC 7D QH JS 8C`,
    moves: openingMoves(1, 1),
    task: t(
      "Two 3s fit, and only one foundation wants a 3. Choose so that a second card can follow.",
    ),
    isDone: (table) => isGone(table, "3", "4D"),
    slipOf: (table) =>
      isGone(table, "2", "3H")
        ? t("That 3 covered only a king.")
        : rowsDealt(table) > 2 && dealtTooSoon(),
    moral: t("When two cards fit one foundation, take the one that covers the lowest card."),
  },
  {
    id: "redeal",
    title: t("The redeal"),
    cards: "2C",
    moves: openingMoves(0, 23),
    task: t("The stock is spent, and nothing fits. Redeal, and send the new row home."),
    isDone: (table) => sentHome(table) >= ROW,
    slipOf: (table) => table.status.pass > 1 && rowsDealt(table) > 1 && dealtTooSoon(),
    moral: t(
      "There are two redeals, with no shuffle. Par is two passes, and a win in one is under par. So play each pass as if it were the last.",
    ),
  },
  ...holdingAndCounting(),
];

/**
 * Return the lessons of the Leap Year course, in order.
 * @returns {Lesson[]}
 */
export const leapYear = () => [
  {
    ...rowsLesson(),
    id: "one-pass",
    task: paragraph(t("Each ace climbs to a king, in any suits."), rowsLesson().task),
    moral: t("With no redeal, a card must be dug out to go home."),
  },
  {
    id: "lowest",
    title: t("Uncover the lowest"),
    cards: `2C 3C 4C 5C 6C 7C 8C KC
            4D KS QC 6H KD JS QH QD
            9H 5S 7D KH 8S 6D QS 9S`,
    moves: openingMoves(7, 2),
    task: t("Two 9s fit, and only one foundation wants a 9. Play the one that is more in the way."),
    isDone: (table) => isGone(table, "1", "9H"),
    slipOf: (table) =>
      isGone(table, "8", "9S")
        ? t("That 9 covered only court cards. The other lies on a 4.")
        : rowsDealt(table) > 3 && dealtTooSoon(),
    moral: t(
      "Play first from the pile with the lowest card in it. A buried low card stops a whole foundation.",
    ),
  },
  ...holdingAndCounting(),
];
