/** Short lessons in Four Seasons, and the ideas that the practice positions teach. */

/** @import {Table} from "../types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string} cards The first of the deck, in dealing order.
 * @property {string[]} moves Those already made.
 * @property {string} task
 * @property {(table: Table) => boolean} isDone
 * @property {string} moral
 */

/** @param {Table} table */
const cross = ({ piles }) => [..."12345"].map((id) => piles[id].cards);

/** The first cards, and then the rest of the deck. @param {string} first */
export function deckOf(first) {
  const all = [..."A23456789TJQK"].flatMap((rank) => [..."CSHD"].map((suit) => rank + suit));
  return [...new Set([...first.split(" "), ...all])];
}

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "corners",
    title: "The corners",
    cards: "7D 8D 9H 7C QS 3C",
    moves: [],
    task: "Each corner climbs in suit from the base, which here is 7. Tap the two cards that can go home.",
    isDone: ({ status }) => status.home >= 3,
    moral:
      "The ranks on the table’s plaque show the order: from the base to the king, and on from the ace.",
  },
  {
    id: "cross",
    title: "The cross",
    cards: "7D QS 9H JD 8S KC",
    moves: [],
    task: "The cross builds down by one, in any suit. Join its piles until there are three spaces.",
    isDone: (table) => cross(table).filter((pile) => !pile.length).length >= 3,
    moral: "Join piles whenever you can. A space takes any card, and gives room to shuffle.",
  },
  {
    id: "stock",
    title: "The stock",
    cards: "7D QS 9H 3D 5S AC 8S 8D",
    moves: [],
    task: "The stock turns once. Draw a card and find it a place, then do so again, and leave the waste empty.",
    isDone: ({ piles, status }) => status.home >= 2 && !piles.w.cards.length,
    moral: "Only the top of the waste can be played, so each draw buries the card before.",
  },
  {
    id: "run",
    title: "A run",
    cards: "AD 9H 8S 7C TS KC",
    moves: ["2-1", "3-1"],
    task: "Cards move one at a time, but spaces let a run follow. Move the 9 of hearts and its run onto the 10.",
    isDone: (table) => cross(table).some((pile) => pile.length >= 4),
    moral: "One space lets two cards move, two let four, and three let eight.",
  },
  {
    id: "look",
    title: "Look before you draw",
    cards: "7D 9H 8S 3C 5S KC TD",
    moves: ["d"],
    task: "The 10 of diamonds will be wanted soon, and a draw would bury it. Make a place for it.",
    isDone: (table) => cross(table).flat().includes("TD"),
    moral: "Before each draw, see whether some shuffle saves the card or sends one home.",
  },
  {
    id: "order",
    title: "Learn the order",
    cards: "7D 9H 8S 3C JS KC 6H 9D",
    moves: ["2-1", "d"],
    task: "With base 7, sixes go home last. Leave this one in the waste, and give the space to the next card.",
    isDone: (table) => cross(table).flat().includes("9D") && table.piles.w.cards.includes("6H"),
    moral:
      "A late card does little harm deep in the waste. Keep your spaces for cards that are wanted soon.",
  },
];

/** @type {Record<string, string>} */
export const IDEAS = {
  bury: "Save the card",
  dig: "Dig into the waste",
  space: "Mind the spaces",
  leave: "Let it lie",
  home: "Free a card for home",
  hold: "Hold a card back",
  order: "Arrange the cross",
};
