/** The aces games' layout: foundations in a block, a row of piles, the stock and the plaque. */

/** @import {Layout, Least, Room, Sizes} from "./layout.js" */

import { isFoundation } from "../rules/moves.js";
import {
  CARD_ASPECT,
  cardBox,
  cornersOf,
  cutFor,
  fanLength,
  grown,
  HANDLE,
  INDEX,
  isWide,
  LEAST_CARD,
  LEGIBLE,
  mirroredIfLeftHanded,
} from "./layout.js";

/** The fans' step is set for the longest pile, rounded up to a multiple of this many cards. */
const ROWS_TO_A_STEP = 6;
/** A foundation has only a rank to show, so on a large screen it may be this share of a card. */
const SMALL_SHARE = 0.62;
/** Such a small foundation is at least so many pixels wide. */
const LEAST_SMALL = 44;

/**
 * Return the layout that suits the room: upright, wide, or spacious if that has larger cards.
 * @param {Room} room
 * @param {Sizes} sizes
 * @returns {Layout}
 */
export function acesLayout(room, sizes) {
  const places = foundationsAndPiles(sizes);
  if (!isWide(room, acesLeast(sizes))) return uprightLayout(room, sizes, ...places);
  const [even, large] = [wideLayout, spaciousLayout].map((shape) => shape(room, sizes, ...places));
  return large.width > 1.1 * even.width && large.width * SMALL_SHARE >= LEAST_SMALL ? large : even;
}

/**
 * Return the least room that the wide and the upright layouts need.
 * @param {Sizes} sizes
 * @returns {Least}
 */
export function acesLeast(sizes) {
  const places = foundationsAndPiles(sizes);
  const [across, down] = wideSpan(...places).map((cards) => Math.ceil(cards * LEAST_CARD));
  return {
    wide: { width: across, height: Math.max(down, 170) },
    upright: Math.ceil(uprightDepth(...places) * LEAST_CARD),
  };
}

/**
 * Return the ids of the foundations, and those of the piles.
 * @param {Sizes} sizes
 * @returns {[string[], string[]]}
 */
function foundationsAndPiles(sizes) {
  const ids = Object.keys(sizes);
  return [ids.filter((id) => isFoundation(id)), ids.filter((id) => !isFoundation(id))];
}

/**
 * Return the upright table's height, in card widths.
 * @param {string[]} foundations
 * @param {string[]} piles
 */
const uprightDepth = (foundations, piles) =>
  CARD_ASPECT * (Math.ceil(foundations.length / piles.length) + 2) + 2.3 + piles.length / 5;

/**
 * Return the wide table's width and height, in card widths.
 * @param {string[]} foundations
 * @param {string[]} piles
 */
function wideSpan(foundations, piles) {
  const side = Math.ceil(Math.sqrt(foundations.length));
  return [(side + piles.length + 1) * 1.08 + 0.8, Math.max(side, 2.9) * (CARD_ASPECT + 0.1)];
}

/**
 * Return the layout that has, from the top, the stock and the plaque, the foundations, the piles.
 * @param {Room} room
 * @param {Sizes} sizes
 * @param {string[]} foundations
 * @param {string[]} piles
 * @returns {Layout}
 */
function uprightLayout(room, sizes, foundations, piles) {
  const columns = piles.length;
  const rows = Math.ceil(foundations.length / columns);
  const tallest = room.height / uprightDepth(foundations, piles);
  const width = Math.floor(Math.min(room.width / (columns * 1.07 - 0.07), tallest, 140));
  const height = width * CARD_ASPECT;
  const gap = Math.min((room.width - columns * width) / (columns - 1), width * 0.24);
  const span = columns * (width + gap) - gap;
  const left = (room.width - span) / 2;
  const header = Math.max(height, 56);
  const top = header + width * 0.3;
  const rest = width * 0.34;
  const pilesTop = top + rows * (height + gap) - gap + rest;

  const cut = cutFor(width, room);
  const stock = cardBox(left + span - width, 0, width);
  const plaque = { x: left, y: 0, width: span - width * 1.2, height: header };
  const spots = {
    stock: { box: mirroredIfLeftHanded(stock, room) },
    ...blockSpots(foundations, columns, { x: left, y: top, width, gap }),
    ...fannedSpots(piles, sizes, { x: left, y: pilesTop, width, gap }, room),
  };
  const inlay = outlineAround(foundations, spots, width * 0.13);
  return { width, cut, spots, inlay, labels: {}, plaque: mirroredIfLeftHanded(plaque, room) };
}

/**
 * Return the layout that has, side by side, the foundations in a square, the piles, and the stock
 * beneath the plaque.
 * @param {Room} room
 * @param {Sizes} sizes
 * @param {string[]} foundations
 * @param {string[]} piles
 * @returns {Layout}
 */
function wideLayout(room, sizes, foundations, piles) {
  const side = Math.ceil(Math.sqrt(foundations.length));
  const columns = side + piles.length + 1;
  const [across, down] = wideSpan(foundations, piles);
  const width = Math.floor(Math.min(room.width / across, room.height / down, 150));
  const height = width * CARD_ASPECT;
  const gap = width * 0.08;
  const spare = room.width - columns * (width + gap) + 3 * gap;
  const aisle = Math.min(spare / 2 - gap, width); // The plaque is a gap wider than a card.
  const left = spare / 2 - aisle;
  const top = gap;

  /**
   * Return the zone of so many columns that begins here, mirrored for the left hand.
   * @param {number} x
   * @param {number} count
   */
  const zone = (x, count) => {
    const box = { x, y: top, width: count * (width + gap) - gap, height };
    return { ...mirroredIfLeftHanded(box, room), width, gap };
  };
  const pilesLeft = left + side * (width + gap) - gap + aisle;
  const { x } = zone(pilesLeft + piles.length * (width + gap) - gap + aisle, 1);
  const stock = cardBox(x, room.height - height - 4, width);
  const plaque = { x: x - gap, y: top, width: width + 2 * gap, height: stock.y - top - 2 * gap };
  const cut = cutFor(width, room);
  const spots = {
    stock: { box: stock },
    ...blockSpots(foundations, side, zone(left, side)),
    ...fannedSpots(piles, sizes, zone(pilesLeft, piles.length), room),
  };
  return {
    width,
    cut,
    spots,
    plaque,
    labels: {},
    inlay: outlineAround(foundations, spots, gap * 1.3),
  };
}

/**
 * Return the layout for a large screen, where the piles take the room. Beside them are small
 * foundations, the plaque and the stock.
 * @param {Room} room
 * @param {Sizes} sizes
 * @param {string[]} foundations
 * @param {string[]} piles
 * @returns {Layout}
 */
function spaciousLayout(room, sizes, foundations, piles) {
  const side = Math.ceil(Math.sqrt(foundations.length));
  const across = side * (SMALL_SHARE + 0.06) + piles.length * 1.06 + 0.3;
  const down = side * (SMALL_SHARE * CARD_ASPECT + 0.06) + CARD_ASPECT + 1.15;
  const width = Math.floor(Math.min(room.width / across, room.height / down, 150));
  const gap = width * 0.06;
  const small = Math.round(width * SMALL_SHARE);
  const aside = side * (small + gap) - gap;
  const span = piles.length * (width + gap) - gap;
  const aisle = Math.min(room.width - aside - span - 2 * gap, width);
  const left = (room.width - aside - aisle - span) / 2;

  // The stock is on the side of the player's hand, with the piles beyond it.
  const column = mirroredIfLeftHanded(
    { x: left + span + aisle, y: gap, width: aside, height: 0 },
    room,
  );
  const row = mirroredIfLeftHanded({ x: left, y: gap, width: span, height: 0 }, room);
  const stock = cardBox(
    column.x + (aside - width) / 2,
    room.height - width * CARD_ASPECT - 4,
    width,
  );
  const top = side * (small * CARD_ASPECT + gap) + 3 * gap;
  const plaque = { ...column, y: top, height: Math.min(stock.y - top - 2 * gap, aside * 0.6) };
  const spots = {
    stock: { box: stock },
    ...blockSpots(foundations, side, { ...column, width: small, gap }),
    ...fannedSpots(piles, sizes, { ...row, width, gap }, room),
  };
  const cut = cutFor(width, room);
  return { width, cut, spots, plaque, labels: {}, inlay: outlineAround(foundations, spots, gap) };
}

/**
 * @typedef {{x: number, y: number, width: number, gap: number}} Zone Its first card, and the gap.
 */

/**
 * Return the spots of places that lie in rows of so many columns.
 * @param {string[]} ids
 * @param {number} columns
 * @param {Zone} zone
 * @returns {Layout["spots"]}
 */
function blockSpots(ids, columns, { x, y, width, gap }) {
  return Object.fromEntries(
    ids.map((id, index) => {
      const column = index % columns;
      const row = Math.floor(index / columns);
      const box = cardBox(x + column * (width + gap), y + row * (width * CARD_ASPECT + gap), width);
      return [id, { box }];
    }),
  );
}

/**
 * Return the spots of a row of piles that fan downward. All have one step, which changes seldom,
 * since a change moves every card.
 * @param {string[]} ids
 * @param {Sizes} sizes
 * @param {Zone} zone
 * @param {Room} room
 * @returns {Layout["spots"]}
 */
function fannedSpots(ids, sizes, { x, y, width, gap }, room) {
  const spare = room.height - y - width * CARD_ASPECT;
  const longest =
    Math.ceil(Math.max(...ids.map((id) => sizes[id])) / ROWS_TO_A_STEP) * ROWS_TO_A_STEP;
  const step = Math.max(
    LEGIBLE,
    Math.min(spare / fanLength(longest, 1), INDEX[cutFor(width, room)] * width),
  );
  return Object.fromEntries(
    ids.map((id, column) => {
      const box = cardBox(x + column * (width + gap), y, width);
      const isSqueezed = fanLength(sizes[id], step) > spare + 0.01;
      box.height += isSqueezed ? spare - HANDLE - 2 : fanLength(sizes[id], step);
      const handle = isSqueezed ? { ...box, y: room.height - HANDLE, height: HANDLE } : undefined;
      return [id, { box, fan: "down", step, topOnly: true, handle }];
    }),
  );
}

/**
 * Return the corners of the outline around a block of places.
 * @param {string[]} ids
 * @param {Layout["spots"]} spots
 * @param {number} margin
 */
function outlineAround(ids, spots, margin) {
  const first = spots[ids[0]].box;
  const last = spots[ids[ids.length - 1]].box;
  const width = last.x + last.width - first.x;
  const height = last.y + last.height - first.y;
  return cornersOf(grown({ ...first, width, height }, margin));
}
