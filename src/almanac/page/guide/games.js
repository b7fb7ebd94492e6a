/** How each game is introduced. A game that is not listed here still plays, with plainer words. */

/** @import {GameInfo} from "../types.js" */

import { counted } from "../lib/words.js";

/**
 * @typedef {object} About
 * @property {string} blurb
 * @property {number} hardness From 1 to 5.
 * @property {string[]} cards Those on its tile.
 * @property {string} [history]
 * @property {string} [odds] Each figure is the docs' own, which a test checks.
 * @property {string} [tip]
 * @property {{game: string, label: string, isOn: boolean}} [twin] The same game by other rules.
 */

export const HARDNESS = ["Unrated", "Gentle", "Moderate", "Tricky", "Hard", "Nearly impossible"];

/** @type {Record<string, About>} */
const ABOUT = {
  "four-seasons": {
    blurb: "A cross of five piles, four corners to fill, and one pass through the stock.",
    hardness: 3,
    cards: ["KS", "QH", "JC"],
    history:
      "It is in Dick’s Games of Patience, of 1883, where runs still move whole. The game as it is played now moves one card at a time.",
    odds: "With every card in view, our solver wins 98.3% of deals. Without peeking, our fair player wins 84.0%, and simple careful play 16.0%.",
    twin: { game: "four-seasons-1883", label: "1883 rules", isOn: false },
  },
  "four-seasons-1883": {
    blurb: "The older way to play it, in which a whole run moves as one.",
    hardness: 2,
    cards: ["9D", "8C", "7H"],
    history: "These are the rules of Dick’s Games of Patience, of 1883.",
    odds: "With every card in view, our solver wins 99.5% of deals. Without peeking, our fair player wins 97.6%, and simple careful play 79.2%.",
    tip: "Join piles whenever you can: each join makes a space, and a run can be split again later.",
    twin: { game: "four-seasons", label: "1883 rules", isOn: true },
  },
  quadrennial: {
    blurb: "Four decks, sixteen foundations and two redeals. Long, and forgiving.",
    hardness: 1,
    cards: ["AC", "AD", "KH"],
    history:
      "It is Acquaintance grown to four decks and eight piles, and comes like it from Auld Lang Syne. Its name means once in four years.",
    odds: "Our solver and our fair player have won every deal that they were measured on. Playing every card that fits wins 81.6%.",
  },
  "leap-year": {
    blurb: "The same four decks with no redeal, so every card held back matters.",
    hardness: 4,
    cards: ["2S", "9H", "QS"],
    history:
      "It is Auld Lang Syne grown to four decks and eight piles. Some books give its name to the one-deck game.",
    odds: "With every card in view, our solver wins 88.3% of deals. Without peeking, our fair player wins 28.5%.",
  },
  acquaintance: {
    blurb: "One deck, four piles and two redeals: a game for a few minutes.",
    hardness: 2,
    cards: ["AH", "2C", "JD"],
    history:
      "It is Auld Lang Syne with two redeals, and takes its name from the first line of the same song.",
    odds: "Our solver and our fair player have won every deal that they were measured on. Playing every card that fits wins 36.5%.",
  },
  "auld-lang-syne": {
    blurb: "One deck and one pass. Very few deals can be won.",
    hardness: 5,
    cards: ["3D", "QC", "AS"],
    history:
      "It is the plainest of its family, and shares its name with the Scots song of New Year’s Eve. Some books call it Leap Year.",
    odds: "With every card in view, 0.40% of deals can be won: one in 250. The rest are proven lost.",
    tip: "Most deals cannot be won however they are played. Under New, ask for winnable ones.",
  },
};

/** @param {GameInfo} info @returns {About} */
export function aboutGame({ name, decks, piles }) {
  const blurb = `${counted(decks, "deck")} and ${counted(piles, "pile")}.`;
  return ABOUT[name] ?? { blurb, hardness: 0, cards: ["AS", "2H", "3C"] };
}
