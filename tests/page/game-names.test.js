/** A link's or a record's game is found by its name, or refused with the fault named. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { requireGame } from "../../src/almanac/page/dialogs/game-names.js";
import { catalogue } from "../../src/almanac/page/rules/catalogue.js";
import { listHouseRules } from "../../src/almanac/page/shell/house-rules.js";

const CROSS = { family: "cross", passes: 1, wrap: true, spaces: "any" };
const MODERN = {
  ...CROSS,
  name: "four-seasons",
  title: "Four Seasons",
  runs: false,
};
const OLD = { ...CROSS, name: "four-seasons-1883", runs: true };
const ACQUAINTANCE = { name: "acquaintance", title: "Acquaintance", family: "aces" };

test("a name gives its game, and the game gives its rules in words", () => {
  catalogue.games = [MODERN, OLD];
  for (const [written, name, words] of [
    [
      "four-seasons, WRAP = no,passes=2",
      "four-seasons,passes=2,wrap=no",
      "1 redeal, no king on ace",
    ],
    [
      "four-seasons,passes=3,runs=yes",
      "four-seasons,passes=3,runs=yes",
      "2 redeals, runs move together",
    ],
    ["four-seasons-1883,spaces=waste", "four-seasons-1883,spaces=waste", "spaces from the waste"],
    ["four-seasons,passes=1", "four-seasons", ""],
  ]) {
    const game = requireGame(written);
    assert.deepEqual([game.name, listHouseRules(game)], [name, words]);
  }
});

test("a name that the page cannot play is refused with its fault", () => {
  catalogue.games = [MODERN, OLD, ACQUAINTANCE];
  for (const [name, message] of [
    ["four-seasons,passes=2,jokers=2", /^“jokers=2” is not a house rule of Four Seasons/],
    ["four-seasons,passes=4", /^“passes=4” is not/],
    ["four-seasons,wrap", /^“wrap” is not/],
    ["four-seasons,piles=5", /^“piles=5” is not/],
    ["four-seasons,passes=2,wrap=no,PASSES=3", /^the house rule “passes” is given twice$/],
    ["acquaintance,piles=5", /^this page does not play Acquaintance with house rules$/],
    ["klondike,passes=2", /^there is no game called “klondike”$/],
  ]) {
    assert.throws(() => requireGame(name), { message }, name);
  }
});

test("house rules do not bring back a game that a site's owner has left out", () => {
  catalogue.games = [MODERN];
  assert.equal(requireGame("four-seasons,passes=2").name, "four-seasons,passes=2");
  assert.throws(() => requireGame("four-seasons,runs=yes"), { message: /“runs=yes”/ });
  assert.throws(() => requireGame("four-seasons-1883,passes=2"), { message: /no game called/ });
});
