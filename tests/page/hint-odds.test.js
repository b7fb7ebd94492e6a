/** The few words that say how far a fair hint can be trusted. */

import assert from "node:assert/strict";
import { test } from "node:test";

globalThis.addEventListener = () => {};
const { describeBasis } = await import("../../src/almanac/page/coach/whole-hint.js");

const fairHint = (chance) => ({ sure: false, source: "fair", verdict: "unknown", chance });

test("a fair hint calls a win certain only if it is", () => {
  assert.equal(describeBasis(fairHint(0.99999), 40, null), "Fair hint, over 99% to win");
  assert.equal(describeBasis(fairHint(1), 40, null), "Fair hint, wins whatever comes");
});

test("a fair hint gives no odds once every card has been seen", () => {
  assert.equal(describeBasis(fairHint(0.99999), 0, 1), "Fair hint, outcome not known");
});
