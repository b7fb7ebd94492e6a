/** Days and times as a player has them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { dateOf, dayAfter, dayOf } from "../../src/almanac/page/lib/days.js";
import { duration, estimate } from "../../src/almanac/page/lib/words.js";
import { holds } from "./games.js";

const ZONES = ["UTC", "Pacific/Auckland", "Pacific/Honolulu", "America/Santiago", "Asia/Tehran"];
const dayNumbered = (number) => new Date(number * 86_400_000).toISOString().slice(0, 10);

test("the day before is the day before, wherever the clocks change", () =>
  holds(fc.constantFrom(...ZONES), fc.integer({ min: 20_000, max: 30_000 }), (zone, first) => {
    process.env.TZ = zone;
    for (let number = first; number < first + 366; number++) {
      assert.equal(dayOf(dateOf(dayNumbered(number))), dayNumbered(number));
      assert.equal(dayAfter(dayNumbered(number), -1), dayNumbered(number - 1));
    }
  }));

test("a duration reads back as its whole seconds", () =>
  holds(fc.nat(10 ** 9), (milliseconds) => {
    assert.match(duration(milliseconds), /^\d+(:[0-5]\d){1,2}$/);
    const parts = duration(milliseconds).split(":").map(Number);
    assert.equal(
      parts.reduce((sum, part) => 60 * sum + part),
      Math.floor(milliseconds / 1000),
    );
  }));

test("an estimate is never a certainty", () =>
  holds(fc.double({ min: 0, max: 1, noNaN: true }), (chance) => {
    assert.doesNotMatch(estimate(chance), /^(0|100)%/);
  }));
