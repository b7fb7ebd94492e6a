/** The rules and tips, as the help gives them. The tests play every example through the engine. */

/** @import {Family, GameInfo, Setting} from "../types.js" */

import { counted } from "../lib/words.js";

/**
 * `cards`, lowest first, are put on a pile or a foundation that holds `on`.
 * @typedef {{cards: string[], to: "pile" | "foundation", on: string[], allowed: boolean}} Example
 * @typedef {{title: string, text: string, examples?: Example[]}} Rule
 * @typedef {{aim: string, rules: Rule[], tips: string[]}} Guide
 */

/** @param {string} cards @param {Example["to"]} to @param {string} on @returns {Example} */
const may = (cards, to, on) => ({ cards: cards.split(" "), to, on: on.split(" "), allowed: true });
/** @type {typeof may} */
const mayNot = (cards, to, on) => ({ ...may(cards, to, on), allowed: false });

/** @type {Record<Family, (info: GameInfo, setting: Setting) => Guide>} */
export const GUIDES = { cross, aces };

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
    tips: [
      "Spaces are your working room. Fill one only when it gains you something.",
      "Start piles with the ranks that go home last, at the end of the plaque.",
      "Before you turn a card, think what you are burying. You can spread the waste to look back.",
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
        text: "Put a card on one that is a rank lower. A foundation’s top card may also move to another that takes it.",
        examples: [
          may("2H", "foundation", "AS"),
          may("QC", "foundation", "JD"),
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
    tips: [
      "Keep the foundations at different ranks, so that more cards have somewhere to go.",
      "When two cards fit one foundation, take the one that covers low cards.",
      "Holding a card back is often right: its place may be needed by one that is harder to reach.",
    ],
  };
}
