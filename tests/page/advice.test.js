/** A hint's steps and their words, and the plan that it leaves. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { gesturesIn } from "../../src/almanac/page/play/gestures.js";
import { Seat, split, stacked } from "./seat.js";

// This loads the store, which needs what `seat.js` has set up.
const { rejoinPlan, remainingMoves, startPlan } = await import(
  "../../src/almanac/page/coach/plan.js"
);

/** North has 9♥ 8♠ 7♣, and east the 10♠. West and the centre are spaces. */
const RUN = ["four-seasons", "AD 9H 8S 7C TS KC", "2-1 3-1"];

/** Return the words of each step of a hint that has these moves. */
const stepsOf = (game, moves) =>
  gesturesIn(game.position, game.ahead(split(moves))).map(({ words }) => words);

test("the single moves of a run are one step", () => {
  assert.deepEqual(stepsOf(stacked(...RUN), "1-3 1-2 3-2 1-4 2-1 2-4 1-4 d"), [
    "Move the 9 of hearts and its run onto the 10 of spades.",
    "Turn a card.",
  ]);
});

test("moves that do more than move a run are a shuffle", () => {
  const [first] = stepsOf(stacked(...RUN), "1-3 1-2 3-2 1-4 2-3 2-4 3-4 5-1 d");
  assert.match(first, /^Shuffle the cross/);
});

test("a plan is rejoined only at a table that it passes through", () => {
  const seat = new Seat(...RUN);
  const plan = startPlan(seat.game, { moves: split("1-3 1-2 3-2 1-4 2-1 2-4 1-4 d") }, false);
  seat.drag("5", "2");
  assert.equal(rejoinPlan(plan, seat.game), null);
  seat.game.undo();
  seat.drag("1", "4", 3);
  assert.deepEqual(remainingMoves(plan, seat.game), []);
  assert.deepEqual(remainingMoves(rejoinPlan(plan, seat.game), seat.game), ["d"]);
});
