/** A player seated at a stacked deck, with no screen and nothing saved. */

import assert from "node:assert/strict";
import { gesturesOf } from "../../src/almanac/page/play/timeline.js";
import { catalogue, findGame } from "../../src/almanac/page/rules/catalogue.js";
import { dealOut } from "../../src/almanac/page/rules/dealing.js";
import { replay } from "../../src/almanac/page/rules/play/steps.js";
import { gestureActs } from "../../src/almanac/page/store/journal.js";
import { GAMES } from "./games.js";

// The store listens for other tabs as it loads.
globalThis.addEventListener = () => {};
globalThis.BroadcastChannel = class {};
const { recordOf } = await import("../../src/almanac/page/guide/courses.js");
const { Game } = await import("../../src/almanac/page/play/game.js");
const { Player } = await import("../../src/almanac/page/play/player.js");
const { UnsavedSitting } = await import("../../src/almanac/page/store/sitting.js");

const LEAP_YEAR = { name: "leap-year", family: "aces", decks: 4, piles: 8, passes: 1, runs: false };
catalogue.games = [...GAMES.filter(({ name }) => !name.includes(",")), LEAP_YEAR];
catalogue.limits = { moves: 10_000 };

/** Return the words of a text, such as the moves of a line. */
export const split = (text) => text.split(" ").filter(Boolean);

/** Return a game that saves nothing, with these moves made. */
export function gameOf(info, source, moves) {
  const journal = gestureActs(gesturesOf(replay(dealOut(info, source), moves)));
  const sitting = UnsavedSitting.at({ game: info.name, ...source }, {}, journal);
  return new Game(info, sitting, new AbortController().signal);
}

/** Return a game whose deck starts with the cards `first` and has the rest in order. */
export function stacked(name, first, moves = "") {
  const { cards } = recordOf(name, { cards: first });
  return gameOf(findGame(name), { cards }, split(moves));
}

/** Taps and drags in a stacked game, and what came of them. */
export class Seat {
  /** Why the last thing that was refused could not be done. */
  refusal = "";

  /** The arguments are those of `stacked`. */
  constructor(name, first, moves = "") {
    this.game = stacked(name, first, moves);
    this.player = new Player(this.game);
    this.start = this.game.position;
    this.player.refused.listen(({ reason }) => {
      this.refusal = reason;
    });
  }

  /** Tap the top card of each of these places. */
  tap(...sources) {
    for (const source of sources) this.player.tap({ source, count: 1 });
  }

  /** Drop so many cards from the top of one place on another. */
  drag(source, target, count = 1) {
    this.player.drop({ source, count }, [target]);
  }

  /** Assert that the table is the one that these moves leave, from where the player sat down. */
  shows(moves) {
    const expected = replay(this.start, split(moves)).at(-1)?.after ?? this.start;
    assert.deepEqual(this.game.table, expected.table);
  }
}
