/** Counting a game's passes from its moves. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { passAfter } from "../../src/almanac/page/play/passes.js";
import { notationOf } from "../../src/almanac/page/rules/moves.js";
import { GAMES, holds, played } from "./games.js";

test("the pass that is counted from the moves is the one that the rules reach", async () => {
  const reached = new Set();
  await holds(played(), ({ opening, moves }) => {
    const line = moves.map(notationOf);
    let position = opening;
    for (const [index, move] of moves.entries()) {
      position = position.play(move);
      assert.equal(passAfter(position.game, line.slice(0, index + 1)), position.pass);
    }
    reached.add(position.pass);
  });
  assert.deepEqual([...reached].sort(), [1, 2, 3]);
});

test("a move between foundations takes no card out of the piles", () => {
  const game = GAMES.find(({ name }) => name === "acquaintance");
  const shuffling = ["1-h", ...Array(4).fill("f1-f2")];
  assert.equal(passAfter(game, [...shuffling, ...Array(23).fill("d")]), 2);
  assert.equal(passAfter(game, [...shuffling, ...Array(24).fill("d")]), 3);
});
