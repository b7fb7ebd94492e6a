/** What the table does under house rules. `test_conformance.py` checks the rules themselves. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { nearestCourse } from "../../src/almanac/page/guide/taught.js";
import { movesForTap } from "../../src/almanac/page/play/choices.js";
import { whyNoDig } from "../../src/almanac/page/play/digging.js";
import { realGestures } from "../../src/almanac/page/play/real-cards.js";
import { describeStep, describeStock } from "../../src/almanac/page/play/speech.js";
import { catalogue, findGame } from "../../src/almanac/page/rules/catalogue.js";
import { dealOut } from "../../src/almanac/page/rules/dealing.js";
import { notationOf } from "../../src/almanac/page/rules/moves.js";
import { replay } from "../../src/almanac/page/rules/play/steps.js";
import { GAMES } from "./games.js";

catalogue.games = GAMES.filter(({ name }) => !name.includes(","));

test("a redeal of the waste is told as one, with its pass, and to real cards with how to gather", () => {
  const opening = dealOut(findGame("four-seasons,passes=2"), { deal: "617" });
  const [last, redeal] = replay(opening, Array(47).fill("d")).slice(-2);
  const { setting } = opening;
  assert.equal(
    describeStep(redeal, last.after.table, setting),
    "Redealt, and turned the 2 of diamonds.",
  );
  assert.equal(
    describeStock(redeal.after.table.status, setting),
    "Stock: 45 cards, pass 2 of 2, 0 redeals left",
  );
  const [gesture] = realGestures(last.after, [redeal]);
  assert.equal(gesture.words, "Redeal. Turn the waste over, and do not shuffle.");
});

test("where runs move whole, a dig goes through a space only if the space takes the card", () => {
  const grip = { source: "1", count: 2 };
  const cards = ["7D", "8D", "7S", "KH", "3D", "3C", "..."];
  const covered = (name) => replay(dealOut(findGame(name), { cards }), ["2-1"])[0].after;
  assert.deepEqual(movesForTap(covered("four-seasons-1883"), grip).map(notationOf), ["1-2", "1-h"]);
  const barred = covered("four-seasons-1883,spaces=waste");
  assert.equal(movesForTap(barred, grip), null);
  assert.match(whyNoDig(barred, grip), /spaces take only the waste’s card/);
});

test("house rules are offered no course", () => {
  assert.equal(nearestCourse(findGame("four-seasons-1883")).name, "four-seasons");
  assert.equal(nearestCourse(findGame("four-seasons,wrap=no")), undefined);
});

test("a site that leaves out the 1883 rules does not offer them as a house rule", (context) => {
  const { games } = catalogue;
  context.after(() => Object.assign(catalogue, { games }));
  assert.equal(findGame("four-seasons,runs=yes").name, "four-seasons-1883");
  catalogue.games = games.slice(0, 1);
  assert.equal(findGame("four-seasons,runs=yes"), undefined);
});
