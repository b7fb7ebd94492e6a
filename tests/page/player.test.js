/** What a player's taps, drops and undos do to a game, and what is said when they are refused. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { mostHeld } from "../../src/almanac/page/play/choices.js";
import { Seat } from "./seat.js";

/** Spring has the 7♦. North 8♦, west 9♥, centre 7♣, east 8♠, south K♣. The stock starts 6♥ 2♣. */
const PLAIN = "7D 8D 9H 7C 8S KC 6H 2C";

test("a tap prefers home, then a pile, then a space", () => {
  const seat = new Seat("four-seasons", PLAIN);
  seat.tap("1", "4", "stock", "w", "stock", "w");
  seat.shows("1-h 4-2 d w-3 d w-1");
});

test("a tap does not move a lone card to a space", () => {
  const seat = new Seat("four-seasons", PLAIN, "1-h");
  seat.tap("5");
  assert.match(seat.refusal, /^The king of clubs fits on no card, and moving it to a space would/);
  seat.shows("");
});

test("a tap on a foundation pulls in a card, or says which it wants", () => {
  const seat = new Seat("four-seasons", PLAIN);
  seat.tap("f1", "f4");
  seat.shows("1-h 3-h");
  seat.tap("f1");
  assert.equal(seat.refusal, "It wants the 9 of diamonds, and none is free.");
});

test("a drop on a corner or on the waste is refused with its reason", () => {
  const seat = new Seat("four-seasons", PLAIN);
  seat.drag("2", "f1");
  assert.match(seat.refusal, /^The 9 of hearts cannot go home yet/);
  seat.drag("2", "w");
  assert.equal(seat.refusal, "Only the stock feeds the waste.");
  seat.shows("");
});

test("a run that cannot move says what is lacking", () => {
  const seat = new Seat("four-seasons", "AD 9H 8S 7C TS KC 3H", "2-1 3-1 d w-2");
  seat.drag("1", "3", 2);
  assert.equal(seat.refusal, "Moving those 2 cards singly needs one more space.");
});

test("a tap digs out a card that fits home", () => {
  const seat = new Seat("four-seasons", "7D 8D 7S 6C QS KC", "2-1 3-1");
  seat.player.tap({ source: "1", count: 3 });
  seat.shows("1-2 1-3 1-h");
});

for (const name of ["four-seasons", "four-seasons-1883"]) {
  test(`in ${name}, a drop takes the part of the run that fits`, () => {
    const seat = new Seat(name, "AD 9H 8S 7C 9S KC", "2-1 3-1");
    seat.drag("1", "4", 3);
    seat.shows("1-2 1-4 2-4");
  });
}

const DIGS = {
  drag: (seat) => seat.drag("1", "f1", 2),
  tap: (seat) => seat.player.tap({ source: "1", count: 2 }),
};
for (const [gesture, dig] of Object.entries(DIGS)) {
  test(`under the 1883 rules a ${gesture} digs out a covered card, and one undo covers it`, () => {
    const seat = new Seat("four-seasons-1883", "7D 8D 7C 3S 2S KC QC", "2-1 d w-2");
    dig(seat);
    seat.shows("2-5 1-2 1-h");
    seat.game.undo();
    seat.shows("");
  });
}

test("under the 1883 rules a dig that is refused says why", () => {
  const seat = new Seat("four-seasons-1883", "7D 8D 7C 3S 5S KC TC", "2-1 d w-2");
  seat.drag("1", "f1", 2);
  assert.equal(seat.refusal, "Digging out the 8 of diamonds needs one more space.");
});

test("with whole runs turned off, only the 1883 rules let a covered card be lifted", () => {
  function mostLifted(name) {
    const { setting, table } = new Seat(name, PLAIN, "3-4").game;
    return mostHeld(setting, table, "4", false);
  }
  assert.equal(mostLifted("four-seasons"), 1);
  assert.equal(mostLifted("four-seasons-1883"), 2);
});

test("undo and redo keep the order of the cards across both redeals", () => {
  const seat = new Seat("acquaintance", "KS 5H 9C QD 7S");
  const showsDraws = (count) => seat.shows("d ".repeat(count));
  for (let draws = 1; draws <= 25; draws++) {
    seat.tap("stock");
    showsDraws(draws);
  }
  assert.equal(seat.game.position.pass, 3);
  for (let draws = 24; draws >= 0; draws--) {
    seat.game.undo();
    showsDraws(draws);
  }
  for (let draws = 1; draws <= 25; draws++) {
    seat.game.redo();
    showsDraws(draws);
  }
});
