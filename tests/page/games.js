/** Games played at random, for properties to hold along. */

import * as fc from "fast-check";
import { dealOut } from "../../src/almanac/page/rules/dealing.js";
import { goesHome, isDraw } from "../../src/almanac/page/rules/moves.js";

fc.configureGlobal({ seed: 1883 });

const CROSS = {
  family: "cross",
  decks: 1,
  piles: 5,
  passes: 1,
  wrap: true,
  spaces: "any",
  runs: false,
};

export const GAMES = [
  { ...CROSS, name: "four-seasons" },
  { ...CROSS, name: "four-seasons-1883", runs: true },
  { ...CROSS, name: "four-seasons,passes=3,wrap=no", passes: 3, wrap: false },
  { ...CROSS, name: "four-seasons,passes=2,spaces=waste", passes: 2, spaces: "waste" },
  { ...CROSS, name: "four-seasons-1883,spaces=waste", spaces: "waste", runs: true },
  { name: "quadrennial", family: "aces", decks: 4, piles: 8, passes: 3, runs: false },
  { name: "acquaintance", family: "aces", decks: 1, piles: 4, passes: 3, runs: false },
  { name: "auld-lang-syne", family: "aces", decks: 1, piles: 4, passes: 1, runs: false },
];

/**
 * Return an arbitrary of games played at random: the opening, the moves, and the position that they
 * leave. Moves home are preferred.
 */
export const played = (games = GAMES) =>
  fc
    .tuple(
      fc.constantFrom(...games),
      fc.bigInt(1n, 10n ** 20n - 1n),
      fc.array(fc.nat(), { maxLength: 200, size: "max" }),
    )
    .map(([game, number, choices]) => {
      const opening = dealOut(game, { deal: String(number) });
      const moves = [];
      let position = opening;
      for (const choice of choices) {
        const legal = position.legalMoves();
        const liked = legal.filter((move) => (choice % 3 ? goesHome(move) : !isDraw(move)));
        const pool = liked.length && choice % 5 ? liked : legal;
        if (!pool.length) break;
        moves.push(pool[choice % pool.length]);
        position = position.play(moves.at(-1));
      }
      return { opening, moves, position };
    });

/** Return some cards from the top of a place that has any, as the number chooses. */
export function gripIn({ cards }, choice) {
  const sources = Object.keys(cards).filter((id) => cards[id].length);
  const source = sources[choice % sources.length];
  const most = /^\d/.test(source) ? cards[source].length : 1;
  return { source, count: 1 + ((choice >> 8) % most) };
}

/** Assert a property of these arbitraries. */
export const holds = (...given) => fc.assert(fc.property(...given));
