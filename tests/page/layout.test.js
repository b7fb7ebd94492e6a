/** The table's layout, which is plain arithmetic. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import {
  CARD_ASPECT,
  fanOut,
  gripAt,
  LEGIBLE,
  leastHeight,
} from "../../src/almanac/page/table/layout.js";
import { acesLayout, acesLeast } from "../../src/almanac/page/table/layout-aces.js";
import { crossLayout, crossLeast } from "../../src/almanac/page/table/layout-cross.js";
import { GAMES, played } from "./games.js";

/** A screen from 280 pixels across, less its bars and any open panels, which grow with the font. */
const rooms = fc
  .record({
    width: fc.oneof(fc.integer({ min: 266, max: 600 }), fc.integer({ min: 600, max: 1900 })),
    screen: fc.oneof(fc.integer({ min: 256, max: 700 }), fc.integer({ min: 700, max: 1920 })),
    font: fc.constantFrom(16, 24, 32),
    panels: fc.subarray([5, 6, 8]),
    leftHanded: fc.boolean(),
    largePrint: fc.boolean(),
  })
  .map(({ screen, font, panels, ...room }) => ({
    ...room,
    height: screen - font * panels.reduce((sum, lines) => sum + lines, 6),
  }));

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

function assertFits(layoutOf, leastOf, left, sizes) {
  const room = { ...left, height: Math.max(left.height, leastHeight(left.width, leastOf(sizes))) };
  const layout = layoutOf(room, sizes);
  const { spots, labels, plaque, width } = layout;
  assert.ok(width >= 30, `its cards are ${width} pixels wide`);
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
    assertEachCardTakesItsOwnTaps(layout, sizes, id);
  }
}

function assertEachCardTakesItsOwnTaps(layout, sizes, source) {
  const { box, fan } = layout.spots[source];
  const [along, length] = fan === "down" ? ["y", layout.width * CARD_ASPECT] : ["x", layout.width];
  const cards = fanOut(layout.spots[source], sizes[source], layout.width);
  for (const [depth, at] of cards.entries()) {
    const shown = (cards[depth + 1]?.[along] ?? at[along] + length) - at[along];
    assert.ok(
      at[along] + length <= (fan === "down" ? box.height : box.width) + 1,
      "it is out of its pile",
    );
    for (const share of shown > 0.01 ? [0.05, 0.95] : []) {
      const point = { x: box.x + layout.width / 2, y: box.y + layout.width / 2 };
      point[along] = box[along] + at[along] + share * shown;
      assert.deepEqual(gripAt(layout, sizes, point), { source, count: cards.length - depth });
    }
  }
}

test("nothing of the cross overlaps or leaves the board", () =>
  fc.assert(
    fc.property(rooms, crosses, (room, sizes) => assertFits(crossLayout, crossLeast, room, sizes)),
    { numRuns: 4000 },
  ));

test("nothing of the rows overlaps or leaves the board", () =>
  fc.assert(
    fc.property(rooms, rows, (room, sizes) => assertFits(acesLayout, acesLeast, room, sizes)),
    { numRuns: 400 },
  ));

test("a pile of the rows hides cards only when its strips are already the least that can be read", () =>
  fc.assert(
    fc.property(rooms, rows, (room, sizes) => {
      const height = Math.max(room.height, leastHeight(room.width, acesLeast(sizes)));
      const { spots } = acesLayout({ ...room, height }, sizes);
      for (const { handle, step } of Object.values(spots)) if (handle) assert.equal(step, LEGIBLE);
    }),
    { numRuns: 200 },
  ));
