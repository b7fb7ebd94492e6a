/** The lessons in Four Seasons. */

/** @import {Table} from "../types.js" */
/** @import {Lesson} from "./courses.js" */

/** @param {Table} table */
const cross = ({ piles }) => [..."12345"].map((id) => piles[id].cards);

/** @param {Table} table @param {string} card */
const isBuried = ({ piles }, card) => piles.w.cards.slice(0, -1).includes(card);

/** @type {Lesson[]} */
export const FOUR_SEASONS = [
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
    slipOf: ({ piles }) => piles.w.cards.length > 1 && "That draw buried a card that had a place.",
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
    slipOf: (table) => isBuried(table, "TD") && "That draw buried the 10 of diamonds.",
    moral: "Before each draw, see whether some shuffle saves the card or sends one home.",
  },
  {
    id: "order",
    title: "Learn the order",
    cards: "7D 9H 8S 3C JS KC 6H 9D",
    moves: ["2-1", "d"],
    task: "With base 7, sixes go home last. Leave this one in the waste, and give the space to the next card.",
    isDone: (table) => cross(table).flat().includes("9D") && table.piles.w.cards.includes("6H"),
    slipOf: (table) =>
      cross(table).flat().includes("6H")
        ? "The 6 has taken the space, and it would stay there for most of the game."
        : isBuried(table, "9D") && "That draw buried the 9 of diamonds, which is wanted soon.",
    moral:
      "A late card does little harm deep in the waste. Keep your spaces for the ranks that the plaque now rings.",
    marksSoon: true,
  },
  {
    id: "waste",
    title: "Dig out the waste",
    cards: "7D 9H 8S 3C JS KC 8D 4H 5S",
    moves: ["2-1", "d", "d", "d"],
    task: "Two late cards cover the 8 of diamonds. Spend your space to dig it out, and then win the space back.",
    isDone: (table) => table.status.home >= 2 && cross(table).some((pile) => !pile.length),
    slipOf: (table) => isBuried(table, "5S") && "That draw made the waste deeper.",
    moral:
      "Most games are lost in a deep waste. Dig when you get the space back, or when it frees four cards.",
    marksSoon: true,
  },
];
