/** The table's layout, which is plain arithmetic. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { fanOut } from "../../src/almanac/page/table/layout.js";
import { acesLayout } from "../../src/almanac/page/table/layout-aces.js";
import { crossLayout } from "../../src/almanac/page/table/layout-cross.js";
import { GAMES, played } from "./games.js";

const sized = (width, height) =>
  fc.record({ width: fc.integer(width), height: fc.integer(height), leftHanded: fc.boolean() });

/** The boards of screens from 320 by 568 up, held either way. */
const rooms = fc.oneof(
  sized({ min: 308, max: 1080 }, { min: 410, max: 1700 }),
  sized({ min: 490, max: 1900 }, { min: 240, max: 900 }),
);

/** However so many cards are shared out, most of them on a few piles. */
const crosses = fc
  .tuple(fc.nat(52), fc.array(fc.nat(10), { minLength: 6, maxLength: 6 }))
  .map(([cards, likings]) => {
    const all = likings.reduce((sum, liking) => sum + liking ** 3, 0) || 1;
    const sizes = likings.map((liking) => Math.floor((cards * liking ** 3) / all));
    return Object.fromEntries([..."12345w"].map((id, n) => [id, sizes[n]]));
  });

const rows = played(GAMES.filter(({ family }) => family === "aces")).map(({ position }) =>
  Object.fromEntries(Object.entries(position.cards).map(([id, cards]) => [id, cards.length])),
);

const shared = (a, b, start, size) =>
  Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);

function assertFits(layoutOf, room, sizes) {
  const { spots, labels, plaque, width } = layoutOf(room, sizes);
  const piles = Object.values(spots).flatMap(({ box, handle }) => [box, handle]);
  const boxes = [...piles, ...Object.values(labels), plaque].filter(Boolean);
  for (const [index, box] of boxes.entries()) {
    assert.ok(box.x > -1 && box.x + box.width < room.width + 1, "it leaves the board's side");
    assert.ok(box.y > -1 && box.y + box.height < room.height + 1, "it leaves the board's end");
    for (const other of boxes.slice(0, index)) {
      const overlap = Math.min(shared(box, other, "x", "width"), shared(box, other, "y", "height"));
      assert.ok(overlap <= 1, `${JSON.stringify(box)} meets ${JSON.stringify(other)}`);
    }
  }
  for (const [id, size] of Object.entries(sizes).filter(([id]) => spots[id].fan)) {
    const far = fanOut(spots[id], size, width).map(({ x, y }) => x + y);
    assert.deepEqual(
      far,
      far.toSorted((a, b) => a - b),
    );
  }
}

test("nothing of the cross overlaps or leaves the board", () =>
  fc.assert(
    fc.property(rooms, crosses, (room, sizes) => assertFits(crossLayout, room, sizes)),
    { numRuns: 4000 },
  ));

test("nothing of the rows overlaps or leaves the board", () =>
  fc.assert(
    fc.property(rooms, rows, (room, sizes) => assertFits(acesLayout, room, sizes)),
    { numRuns: 400 },
  ));
