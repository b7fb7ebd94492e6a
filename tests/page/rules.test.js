/** What holds of the twin by itself. `test_conformance.py` compares it with Python. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { decks } from "../../src/almanac/page/rules/cards.js";
import { notationOf, parseMove } from "../../src/almanac/page/rules/moves.js";
import { finish, isOver } from "../../src/almanac/page/rules/play/endings.js";
import { replay, stepsAlong } from "../../src/almanac/page/rules/play/steps.js";
import { allThatFit } from "../../src/almanac/page/rules/play/sweep.js";
import { holds, played } from "./games.js";

test("no card is ever made or lost", () =>
  holds(played(), ({ position: { cards, stock, game } }) => {
    assert.deepEqual([...Object.values(cards).flat(), ...stock].sort(), decks(game.decks).sort());
  }));

test("playing leaves the position before it as it was", () =>
  holds(played(), ({ position }) => {
    const before = structuredClone([position.cards, position.stock]);
    for (const move of position.legalMoves()) position.play(move);
    assert.deepEqual([position.cards, position.stock], before);
  }));

test("a game's notation replays to the same table", () =>
  holds(played(), ({ opening, moves, position }) => {
    assert.deepEqual(moves.map(notationOf).map(parseMove), moves);
    const end = replay(opening, moves.map(notationOf)).at(-1)?.after ?? opening;
    assert.deepEqual(end.table, position.table);
  }));

test("a step names the cards that it puts on the table", () =>
  holds(played(), ({ opening, moves }) => {
    for (const { target, count, cards, after } of stepsAlong(opening, moves)) {
      const tops = after.family.dealtTo(after).map((id) => after.cards[id].at(-1));
      assert.deepEqual(
        cards,
        target ? after.cards[target].slice(-count) : tops.slice(0, cards.length),
      );
      assert.ok(cards.length);
    }
  }));

test("Finish wins, Play all leaves nothing that fits, and a game that is over offers neither", () =>
  holds(played(), ({ position }) => {
    const last = finish(position);
    const sweep = allThatFit(position);
    if (last.length) assert.ok(stepsAlong(position, last).at(-1).after.isWon);
    if (sweep.length) assert.deepEqual(allThatFit(stepsAlong(position, sweep).at(-1).after), []);
    if (isOver(position)) assert.deepEqual([last, sweep, position.canDraw], [[], [], false]);
  }));
