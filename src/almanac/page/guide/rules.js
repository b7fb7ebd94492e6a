/** The rules and tips, as the help gives them. The tests play every example through the engine. */

/** @import {Family, GameInfo, Setting} from "../types.js" */

import { counted } from "../lib/words.js";

/**
 * `cards`, lowest first, are put on a pile or a foundation that holds `on`.
 * @typedef {{cards: string[], to: "pile" | "foundation", on: string[], allowed: boolean}} Example
 * @typedef {{title: string, text: string, examples?: Example[]}} Rule
 * @typedef {{aim: string, rules: Rule[], table: Record<string, string>, tips: string[]}} Guide
 */

/** @param {string} cards @param {Example["to"]} to @param {string} on @returns {Example} */
const may = (cards, to, on) => ({ cards: cards.split(" "), to, on: on.split(" "), allowed: true });
/** @type {typeof may} */
const mayNot = (cards, to, on) => ({ ...may(cards, to, on), allowed: false });

const SPREAD =
  "A pile that is too long to read has three dots beside it. They spread its cards out beneath the table, and play goes on.";

/**
 * `draw` is the word on the main button, `order` that of dealing, and `sweeps` whether all that fit can be played at once.
 * @type {Record<Family, {draw: string, order: string, sweeps: boolean, explain: (info: GameInfo, setting: Setting) => Guide}>}
 */
export const GUIDES = {
  cross: {
    draw: "Draw",
    order: "Spring’s card; then north, west, centre, east and south; then the stock from its top",
    sweeps: false,
    explain: cross,
  },
  aces: {
    draw: "Deal",
    order: "each row from the left, with or without the aces",
    sweeps: true,
    explain: aces,
  },
};

/** @param {GameInfo} _info @param {Setting} setting @returns {Guide} */
function cross(_info, { runs }) {
  const moving = runs
    ? {
        title: "Runs move together",
        text: "Lift any number of cards from a pile, and put them on a pile that takes the lowest-lying one, or in a space. Cards still go home one at a time.",
        examples: [may("8H 7S", "pile", "9C")],
      }
    : {
        title: "One card at a time",
        text: "Only the top card of a pile or of the waste moves. A space takes any card, and stays empty until you fill it.",
        examples: [mayNot("8H 7S", "pile", "9C")],
      };
  return {
    aim: "Bring all 52 cards home to the four corners.",
    rules: [
      {
        title: "The corners climb in suit",
        text: "The card dealt to Spring sets the base, and the other three of that rank open Summer, Autumn and Winter. The ace follows the king. A card never leaves a corner.",
        examples: [
          may("8D", "foundation", "7D"),
          may("AS", "foundation", "KS"),
          mayNot("8C", "foundation", "7D"),
        ],
      },
      {
        title: "The cross builds down in any suit",
        text: "Put a card on one that is a rank higher. A king goes on an ace.",
        examples: [may("6H", "pile", "7C"), may("KD", "pile", "AC"), mayNot("9H", "pile", "7C")],
      },
      moving,
      {
        title: "The stock turns once",
        text: "Turn a card onto the waste whenever you like. There is no redeal. A card goes home by itself once all four of the rank below it are home, unless you turn that off.",
      },
    ],
    table: {
      "The plaque":
        "It shows the base, and the order in which the ranks go home. A rank turns gold once all four are there. Beside each corner is the card that it wants next.",
      Runs: runs
        ? "Drag a covered card, and those on it come too. A pile takes the part of the run that fits."
        : "Drag a covered card, and its run is moved for you one card at a time, if there is room to do it. Tap a covered card that fits home, and it is dug out. One undo takes it all back.",
      "The spread": SPREAD,
      "The 1883 switch":
        "It opens the same deal under the other rules. In 1883 a run moved as one, with no need of spaces, which makes the game much easier. The game that you leave is kept.",
    },
    tips: [
      "Join piles whenever you can, since each join makes a space.",
      "Learn the order. Give a space only to a card within six ranks of the lowest corner, even if you have several. Let later cards go to the waste.",
      "Do not hoard spaces: a card that is wanted soon should take one, even your last.",
      "Shuffle the cross to uncover any card that fits home.",
      "Send each card home as soon as it fits, base cards too.",
      "A late card may take a space if a whole pile can then move onto it.",
    ],
  };
}

/** @param {GameInfo} info @returns {Guide} */
function aces({ decks, piles, passes }) {
  const redeals = `When the stock runs out you may redeal, ${counted(passes - 1, "time")} in all. Nothing is shuffled: the rightmost pile is dealt first, from its bottom card up, then the pile to its left.`;
  return {
    aim: `Bring every card home to the ${4 * decks} foundations, which start with the aces.`,
    rules: [
      {
        title: "Foundations climb in any suit",
        text: "Put a card on one that is a rank lower. A foundation is finished at its king. Its top card may also move to another that takes it, and the ranks wrap, so a lone ace may go on a king. No such move changes what can be won.",
        examples: [
          may("2H", "foundation", "AS"),
          may("QC", "foundation", "JD"),
          may("AH", "foundation", "KC"),
          mayNot("7S", "foundation", "5S"),
        ],
      },
      {
        title: "Piles only give cards",
        text: "A pile’s top card may go to a foundation and nowhere else. You never have to play it.",
        examples: [mayNot("6H", "pile", "7C")],
      },
      {
        title: "Deal a row at a time",
        text: `A deal lays one card on each of the ${piles} piles, empty ones too. ${passes > 1 ? redeals : "There is no redeal."}`,
      },
    ],
    table: {
      "The plaque":
        "It counts the cards left and the passes, and lights the ranks that some foundation wants. A card that can be played has a gold edge.",
      "Play all that fit":
        "It sends home every card that fits, lowest first, and one undo takes them all back. It holds nothing back, so it is not always best.",
      "The spread": SPREAD,
    },
    tips: [
      "When two cards fit one foundation, take the one that covers the lowest card.",
      passes > 1
        ? "Use the early passes to clear all that fits. Choosing cards by where they will fall in the redeal does more harm than good."
        : "With no redeal, think before you give a foundation to a card that covers nothing lower.",
      "Hold a card back only for a card that you can see needs its place. Doing so by habit gains nothing.",
    ],
  };
}
