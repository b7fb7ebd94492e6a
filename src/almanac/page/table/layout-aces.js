/** Foundations in a block, a row of piles that fan downward, the stock and the plaque. */

/** @import {Layout, Least, Room, Sizes} from "./layout.js" */

import { isFoundation } from "../rules/moves.js";
import {
  cardBox,
  cornersOf,
  cutFor,
  grown,
  HANDLE,
  handed,
  INDEX,
  isWide,
  LEAST_CARD,
  LEGIBLE,
  reach,
  TALL,
} from "./layout.js";

const ROWS_TO_A_STEP = 6;
/** A foundation that has only a rank to show may be this share of a card, but no fewer pixels than so many. */
const [MINOR, LEAST_MINOR] = [0.62, 44];

/** @param {Room} room @param {Sizes} sizes @returns {Layout} */
export function acesLayout(room, sizes) {
  const places = placesOf(sizes);
  if (!isWide(room, acesLeast(sizes))) return upright(room, sizes, ...places);
  const [even, large] = [wide, spacious].map((shape) => shape(room, sizes, ...places));
  return large.width > 1.1 * even.width && large.width * MINOR >= LEAST_MINOR ? large : even;
}

/** @param {Sizes} sizes @returns {Least} */
export function acesLeast(sizes) {
  const places = placesOf(sizes);
  const [across, down] = wideSpan(...places).map((cards) => Math.ceil(cards * LEAST_CARD));
  return {
    wide: { width: across, height: Math.max(down, 170) },
    upright: Math.ceil(uprightDepth(...places) * LEAST_CARD),
  };
}

/** The foundations and the piles. @param {Sizes} sizes @returns {[string[], string[]]} */
function placesOf(sizes) {
  const ids = Object.keys(sizes);
  return [ids.filter((id) => isFoundation(id)), ids.filter((id) => !isFoundation(id))];
}

/** The upright table's height, in card widths. @param {string[]} foundations @param {string[]} piles */
const uprightDepth = (foundations, piles) =>
  TALL * (Math.ceil(foundations.length / piles.length) + 2) + 2.3 + piles.length / 5;

/** The wide table's width and height, in card widths. @param {string[]} foundations @param {string[]} piles */
function wideSpan(foundations, piles) {
  const side = Math.ceil(Math.sqrt(foundations.length));
  return [(side + piles.length + 1) * 1.08 + 0.8, Math.max(side, 2.9) * (TALL + 0.1)];
}

/**
 * From the top: the stock and the plaque, the foundations, the piles.
 * @param {Room} room
 * @param {Sizes} sizes
 * @param {string[]} foundations
 * @param {string[]} piles
 * @returns {Layout}
 */
function upright(room, sizes, foundations, piles) {
  const columns = piles.length;
  const rows = Math.ceil(foundations.length / columns);
  const tallest = room.height / uprightDepth(foundations, piles);
  const width = Math.floor(Math.min(room.width / (columns * 1.07 - 0.07), tallest, 140));
  const height = width * TALL;
  const gap = Math.min((room.width - columns * width) / (columns - 1), width * 0.24);
  const span = columns * (width + gap) - gap;
  const left = (room.width - span) / 2;
  const header = Math.max(height, 56);
  const [top, rest] = [header + width * 0.3, width * 0.34];
  const pilesTop = top + rows * (height + gap) - gap + rest;

  const cut = cutFor(width, room);
  const stock = cardBox(left + span - width, 0, width);
  const plaque = { x: left, y: 0, width: span - width * 1.2, height: header };
  const spots = {
    stock: { box: handed(stock, room) },
    ...block(foundations, columns, { x: left, y: top, width, gap }),
    ...fans(piles, sizes, { x: left, y: pilesTop, width, gap }, room),
  };
  const inlay = tray(foundations, spots, width * 0.13);
  return { width, cut, spots, inlay, labels: {}, plaque: handed(plaque, room) };
}

/**
 * Side by side: the foundations in a square, the piles, and the stock beneath the plaque.
 * @param {Room} room
 * @param {Sizes} sizes
 * @param {string[]} foundations
 * @param {string[]} piles
 * @returns {Layout}
 */
function wide(room, sizes, foundations, piles) {
  const side = Math.ceil(Math.sqrt(foundations.length));
  const columns = side + piles.length + 1;
  const [across, down] = wideSpan(foundations, piles);
  const width = Math.floor(Math.min(room.width / across, room.height / down, 150));
  const [height, gap] = [width * TALL, width * 0.08];
  const spare = room.width - columns * (width + gap) + 3 * gap;
  const aisle = Math.min(spare / 2 - gap, width); // The plaque is a gap wider than a card.
  const [left, top] = [spare / 2 - aisle, gap];

  /** @param {number} x @param {number} count */
  const zone = (x, count) => {
    const box = { x, y: top, width: count * (width + gap) - gap, height };
    return { ...handed(box, room), width, gap };
  };
  const pilesLeft = left + side * (width + gap) - gap + aisle;
  const { x } = zone(pilesLeft + piles.length * (width + gap) - gap + aisle, 1);
  const stock = cardBox(x, room.height - height - 4, width);
  const plaque = { x: x - gap, y: top, width: width + 2 * gap, height: stock.y - top - 2 * gap };
  const cut = cutFor(width, room);
  const spots = {
    stock: { box: stock },
    ...block(foundations, side, zone(left, side)),
    ...fans(piles, sizes, zone(pilesLeft, piles.length), room),
  };
  return { width, cut, spots, plaque, labels: {}, inlay: tray(foundations, spots, gap * 1.3) };
}

/**
 * On a large screen the piles take the room. Beside them are small foundations, the plaque and the stock.
 * @param {Room} room
 * @param {Sizes} sizes
 * @param {string[]} foundations
 * @param {string[]} piles
 * @returns {Layout}
 */
function spacious(room, sizes, foundations, piles) {
  const side = Math.ceil(Math.sqrt(foundations.length));
  const across = side * (MINOR + 0.06) + piles.length * 1.06 + 0.3;
  const down = side * (MINOR * TALL + 0.06) + TALL + 1.15;
  const width = Math.floor(Math.min(room.width / across, room.height / down, 150));
  const [gap, minor] = [width * 0.06, Math.round(width * MINOR)];
  const [aside, span] = [side * (minor + gap) - gap, piles.length * (width + gap) - gap];
  const aisle = Math.min(room.width - aside - span - 2 * gap, width);
  const left = (room.width - aside - aisle - span) / 2;

  // The stock lies under the hand, with the piles beyond it.
  const column = handed({ x: left + span + aisle, y: gap, width: aside, height: 0 }, room);
  const row = handed({ x: left, y: gap, width: span, height: 0 }, room);
  const stock = cardBox(column.x + (aside - width) / 2, room.height - width * TALL - 4, width);
  const top = side * (minor * TALL + gap) + 3 * gap;
  const plaque = { ...column, y: top, height: Math.min(stock.y - top - 2 * gap, aside * 0.6) };
  const spots = {
    stock: { box: stock },
    ...block(foundations, side, { ...column, width: minor, gap }),
    ...fans(piles, sizes, { ...row, width, gap }, room),
  };
  const cut = cutFor(width, room);
  return { width, cut, spots, plaque, labels: {}, inlay: tray(foundations, spots, gap) };
}

/**
 * @typedef {{x: number, y: number, width: number, gap: number}} Zone Its first card, and the gap.
 */

/** @param {string[]} ids @param {number} columns @param {Zone} zone @returns {Layout["spots"]} */
function block(ids, columns, { x, y, width, gap }) {
  return Object.fromEntries(
    ids.map((id, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const box = cardBox(x + column * (width + gap), y + row * (width * TALL + gap), width);
      return [id, { box }];
    }),
  );
}

/**
 * All piles have one step. It changes seldom, since a change moves every card.
 * @param {string[]} ids
 * @param {Sizes} sizes
 * @param {Zone} zone
 * @param {Room} room
 * @returns {Layout["spots"]}
 */
function fans(ids, sizes, { x, y, width, gap }, room) {
  const spare = room.height - y - width * TALL;
  const longest =
    Math.ceil(Math.max(...ids.map((id) => sizes[id])) / ROWS_TO_A_STEP) * ROWS_TO_A_STEP;
  const step = Math.max(
    LEAST_CARD,
    LEGIBLE,
    Math.min(spare / reach(longest, 1), INDEX[cutFor(width, room)] * width),
  );
  return Object.fromEntries(
    ids.map((id, column) => {
      const box = cardBox(x + column * (width + gap), y, width);
      const isSqueezed = reach(sizes[id], step) > spare + 0.01;
      box.height += isSqueezed ? spare - HANDLE - 2 : reach(sizes[id], step);
      const handle = isSqueezed ? { ...box, y: room.height - HANDLE, height: HANDLE } : undefined;
      return [id, { box, fan: "down", step, topOnly: true, handle }];
    }),
  );
}

/**
 * The outline around a block of places.
 * @param {string[]} ids
 * @param {Layout["spots"]} spots
 * @param {number} margin
 */
function tray(ids, spots, margin) {
  const [first, last] = [spots[ids[0]].box, spots[ids[ids.length - 1]].box];
  const [width, height] = [last.x + last.width - first.x, last.y + last.height - first.y];
  return cornersOf(grown({ ...first, width, height }, margin));
}
