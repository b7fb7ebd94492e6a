/** How each game is introduced. A game that is not listed here still plays, with plainer words. */

/** @import {GameInfo} from "../types.js" */

import { counted } from "../lib/words.js";

/**
 * @typedef {object} About
 * @property {string} blurb
 * @property {number} hardness From 1 to 5.
 * @property {string[]} cards Those on its tile.
 * @property {string} [tip]
 * @property {{game: string, label: string, isOn: boolean}} [twin] The same game by other rules.
 */

export const HARDNESS = ["Unrated", "Gentle", "Moderate", "Testing", "Hard", "Nearly impossible"];

/** @type {Record<string, About>} */
const ABOUT = {
  "four-seasons": {
    blurb: "A cross of five piles, four corners to fill, and one pass through the stock.",
    hardness: 3,
    cards: ["KS", "QH", "JC"],
    twin: { game: "four-seasons-1883", label: "1883 rules", isOn: false },
  },
  "four-seasons-1883": {
    blurb: "The older way to play it, in which a whole run moves as one.",
    hardness: 2,
    cards: ["9D", "8C", "7H"],
    tip: "Join piles whenever you can: each join makes a space, and a run can be split again later.",
    twin: { game: "four-seasons", label: "1883 rules", isOn: true },
  },
  quadrennial: {
    blurb: "Four decks, sixteen foundations and two redeals. Long, and forgiving.",
    hardness: 1,
    cards: ["AC", "AD", "KH"],
  },
  "leap-year": {
    blurb: "The same four decks with no redeal, so every card held back matters.",
    hardness: 4,
    cards: ["2S", "9H", "QS"],
  },
  acquaintance: {
    blurb: "One deck, four piles and two redeals: a game for a few minutes.",
    hardness: 2,
    cards: ["AH", "2C", "JD"],
  },
  "auld-lang-syne": {
    blurb: "One deck and one pass. About one deal in 200 can be won.",
    hardness: 5,
    cards: ["3D", "QC", "AS"],
    tip: "Most deals cannot be won however they are played. Under New, ask for winnable ones.",
  },
};

/** @param {GameInfo} info @returns {About} */
export function aboutGame({ name, decks, piles }) {
  const blurb = `${counted(decks, "deck")} and ${counted(piles, "pile")}.`;
  return ABOUT[name] ?? { blurb, hardness: 0, cards: ["AS", "2H", "3C"] };
}
