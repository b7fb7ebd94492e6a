/** Every lesson can be got right and its slip is noticed, and every game leads to a course. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS } from "../../src/almanac/page/guide/courses.js";
import { nearestCourse } from "../../src/almanac/page/guide/taught.js";
import { findGame } from "../../src/almanac/page/rules/catalogue.js";
import { Seat, split } from "./seat.js";

const tapping = (places) => (seat) => seat.tap(...split(places));

const HOLDING_AND_COUNTING = {
  court: { wrong: tapping("3"), right: tapping("stock 4") },
  chain: { wrong: tapping("1"), right: tapping("2 2 3") },
};
const ROWS = { wrong: tapping("stock stock"), right: tapping("stock 4 6 4 1") };

/** By course and lesson: a way to go wrong, if there is any, and a way to solve it. */
const TRIES = {
  "four-seasons": {
    corners: { right: tapping("1 3") },
    cross: { right: tapping("1 3 4") },
    stock: { wrong: tapping("stock stock"), right: tapping("stock w stock w") },
    run: { right: (seat) => seat.drag("1", "4", 3) },
    look: { wrong: tapping("stock"), right: tapping("2 w") },
    order: { wrong: tapping("w"), right: tapping("stock w") },
    waste: { wrong: tapping("stock"), right: tapping("w w w 3") },
  },
  quadrennial: {
    aces: { wrong: tapping("stock"), right: tapping("1 3 6") },
    rows: ROWS,
    twins: { wrong: tapping("2"), right: tapping("3 3") },
    redeal: { wrong: tapping("stock stock"), right: tapping("stock 1 2 3 4 5 6 7 8") },
    ...HOLDING_AND_COUNTING,
  },
  "leap-year": {
    "one-pass": ROWS,
    lowest: { wrong: tapping("8"), right: tapping("1") },
    ...HOLDING_AND_COUNTING,
  },
};

/** Return what a lesson makes of the table that a way of playing it leaves. */
function markOf(course, lesson, play) {
  const seat = new Seat(course, lesson.cards, lesson.moves.join(" "));
  play(seat);
  if (lesson.slipOf?.(seat.game.table)) return "slip";
  return lesson.isDone(seat.game.table) ? "done" : "open";
}

for (const [course, lessons] of Object.entries(LESSONS)) {
  for (const lesson of lessons()) {
    test(`the lesson "${lesson.id}" of ${course} marks a slip and a success`, () => {
      const { wrong, right } = TRIES[course][lesson.id];
      assert.equal(markOf(course, lesson, tapping("")), "open");
      if (lesson.slipOf) assert.equal(markOf(course, lesson, wrong), "slip");
      assert.equal(markOf(course, lesson, right), "done");
    });
  }
}

test("each course has the lessons that are tried here, in order", () => {
  for (const [course, tries] of Object.entries(TRIES)) {
    const ids = LESSONS[course]().map(({ id }) => id);
    assert.deepEqual(ids, Object.keys(tries));
  }
});

test("each game leads to the nearest course", () => {
  const courseOf = (name) => nearestCourse(findGame(name)).name;
  assert.equal(courseOf("leap-year"), "leap-year");
  assert.equal(courseOf("auld-lang-syne"), "leap-year");
  assert.equal(courseOf("acquaintance"), "quadrennial");
  assert.equal(courseOf("four-seasons-1883"), "four-seasons");
});
