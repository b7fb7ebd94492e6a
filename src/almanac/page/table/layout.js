/**
 * Where everything lies, in pixels from the board's top left corner. Pure arithmetic.
 *
 * A pile's `box` covers all its cards, which lie `step` apart, to the right or downward. A pile
 * that is squeezed into less has a `handle`, which spreads it out: at its end, or on one `side`
 * like a tab. One that is `topOnly` never shows more of a covered card than its index. The `inlay`
 * outlines a panel let into the felt. A `cut` is a style of card face, as `art/card.js` has them.
 *
 * @typedef {{box: Box, fan?: "right" | "down", step?: number, cut?: Cut, topOnly?: boolean,
 *   handle?: Box, side?: "left" | "right"}} Spot
 * @typedef {{width: number, cut: Cut, spots: Record<string, Spot>, plaque: Box,
 *   labels: Record<string, Box>, inlay: Point[]}} Layout
 * @typedef {{width: number, height: number, leftHanded: boolean, largePrint?: boolean}} Room
 * @typedef {Record<string, number>} Sizes How many cards each pile holds.
 */

/** @import {Box, Grip, Point} from "../types.js" */
/** @import {Cut} from "../art/card.js" */

/** A card's height, in widths. */
export const CARD_ASPECT = 1.4;

/**
 * The room that a card's index takes at its full size, in widths: down from the top of a banner or
 * a tiny card, and in from the side of a classic or a bold one.
 */
export const INDEX = { classic: 0.27, banner: 0.39, tiny: 0.54, bold: 0.43 };

/** The least strip of a card, in pixels, in which its rank and suit can be read. */
export const LEGIBLE = 14;

/** The side of a handle, in pixels. */
export const HANDLE = 24;

/** No card is narrower than this, in pixels. */
export const LEAST_CARD = 30;

/**
 * @typedef {{wide: {width: number, height: number}, upright: number}} Least The room that each
 *   shape needs.
 */

/**
 * Return the height that a board of this width must be given.
 * @param {number} width
 * @param {Least} least
 */
export const leastHeight = (width, { wide, upright }) =>
  width >= wide.width ? wide.height : upright;

/**
 * Return whether the room calls for the wide layout, and not the upright one.
 * @param {Room} room
 * @param {Least} least
 */
export const isWide = ({ width, height }, { wide, upright }) =>
  width >= wide.width && (width > height * 1.3 || height < upright);

/**
 * Return the style of face for cards of this width in a downward fan.
 * @param {number} width
 * @param {Room} room
 * @returns {Cut}
 */
export const cutFor = (width, { largePrint }) => (width < 44 || largePrint ? "tiny" : "banner");

/**
 * Return the width of the cards at one place, which may be less than the others'.
 * @param {Layout} layout
 * @param {string} id
 */
export const widthAt = ({ spots, width }, id) => (spots[id].fan ? width : spots[id].box.width);

/**
 * Return the box mirrored across the room for a left-handed player, and otherwise unchanged.
 * @param {Box} box
 * @param {Room} room
 */
export const mirroredIfLeftHanded = (box, room) =>
  room.leftHanded ? { ...box, x: room.width - box.x - box.width } : box;

/**
 * Return the box of a card of this width, with its top left corner here.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
export const cardBox = (x, y, width) => ({ x, y, width, height: width * CARD_ASPECT });

/**
 * Return the box made larger by so much on every side.
 * @param {Box} box
 * @param {number} by
 */
export function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
function contains(box, point) {
  const { x, y } = offsetFrom(point, box);
  return x >= 0 && y >= 0 && x <= box.width && y <= box.height;
}

/**
 * Return a box's corners, clockwise from the top left.
 * @param {Box} box
 * @returns {Point[]}
 */
export function cornersOf({ x, y, width, height }) {
  const right = x + width;
  const bottom = y + height;
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
}

/** @param {Box} box */
export const centreOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/**
 * Return how far a point lies from an origin, along each axis.
 * @param {Point} point
 * @param {Point} origin
 */
export const offsetFrom = (point, origin) => ({ x: point.x - origin.x, y: point.y - origin.y });

/**
 * Return how far a fan of so many cards reaches past its first, at this step.
 * @param {number} size
 * @param {number} step
 */
export const fanLength = (size, step) => Math.max(0, size - 1) * step;

/**
 * Return the value kept between two bounds. If they conflict, `most` wins.
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * Return where each of so many cards lies within its pile's box, the bottom card first.
 * @param {Spot} spot
 * @param {number} size
 * @param {number} width
 * @returns {Point[]}
 */
export function fanOut({ box, fan, step = 0 }, size, width) {
  const room = fan === "right" ? box.width - width : box.height - width * CARD_ASPECT;
  const distances = size ? [0] : [];
  for (const gap of gapsFor(Math.max(0, size - 1), step, room)) {
    distances.push(distances[distances.length - 1] + gap);
  }
  return distances.map((far) => (fan === "right" ? { x: far, y: 0 } : { x: 0, y: far }));
}

/**
 * Return the cards from the one that lies uppermost at a point to the top of its pile. Return null
 * if the point is on no place.
 * @param {Layout} layout
 * @param {Sizes} sizes
 * @param {Point} point
 * @returns {Grip | null}
 */
export function gripAt({ spots, width }, sizes, point) {
  const source = Object.keys(spots).find((id) => contains(grown(spots[id].box, 1), point));
  if (!source) return null;
  const spot = spots[source];
  const size = sizes[source];
  if (!(spot.fan && size)) return { source, count: 1 };
  const { x, y } = offsetFrom(point, spot.box);
  const depth = fanOut(spot, size, width).findLastIndex((at) =>
    spot.fan === "down" ? at.y <= y : at.x <= x,
  );
  return { source, count: size - Math.max(0, depth) };
}

/**
 * Return the gaps between fanned cards, the deepest first. Short of room, the deepest close up
 * first, so that the cards that are soon to be played stay legible.
 * @param {number} count
 * @param {number} step
 * @param {number} room
 * @returns {number[]}
 */
function gapsFor(count, step, room) {
  if (count * step <= room + 0.01) return Array(count).fill(step);
  const sliver = Math.min(Math.max(0, room) / count, 2);
  const open = Math.max(0, Math.floor((room - count * sliver) / (step - sliver)));
  const closed = Math.max(0, room - open * step) / (count - open);
  return Array.from({ length: count }, (_, index) => (index < count - open ? closed : step));
}
