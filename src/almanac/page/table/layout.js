/**
 * Where everything lies, in pixels from the board's top left corner. Pure arithmetic.
 *
 * A pile's `box` covers all its cards. They lie `step` apart, to the right or downward, or closer
 * if the box is short of room. A pile that is `showing` only its last few keeps the rest squared.
 * One that is `topOnly` never has a run lifted from it.
 *
 * The `inlay` is the outline of a panel let into the felt.
 *
 * @typedef {{box: Box, fan?: "right" | "down", step?: number, showing?: number,
 *   topOnly?: boolean}} Spot
 * @typedef {{width: number, cut: Cut, spots: Record<string, Spot>, plaque: Box,
 *   labels: Record<string, Box>, inlay: Point[]}} Layout
 * @typedef {{width: number, height: number, leftHanded: boolean}} Room
 * @typedef {Record<string, number>} Sizes How many cards each pile holds.
 */

/** @import {Box, Point} from "../types.js" */
/** @import {Cut} from "../art/card.js" */

/** A card's height, in widths. */
export const TALL = 1.4;

/** How much of a covered card must show for its index to be read, in widths. */
export const STEPS = {
  classic: { right: 0.27, down: 0.36 },
  banner: { right: 0.36, down: 0.39 },
  tiny: { right: 0.52, down: 0.54 },
};

/** @param {Room} room */
export const isWide = ({ width, height }) => width > height * 1.05;

/** @param {number} width @param {Cut} usual @returns {Cut} */
export const cutFor = (width, usual) => (width < 44 ? "tiny" : usual);

/** The same box as the other hand would have it. @param {Box} box @param {Room} room */
export const handed = (box, room) =>
  room.leftHanded ? { ...box, x: room.width - box.x - box.width } : box;

/** @param {number} x @param {number} y @param {number} width */
export const cardBox = (x, y, width) => ({ x, y, width, height: width * TALL });

/** @param {Box} box @param {number} by */
export function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** @param {Box} box @param {Point} point */
export function contains(box, point) {
  const { x, y } = between(point, box);
  return x >= 0 && y >= 0 && x <= box.width && y <= box.height;
}

/** Clockwise from the top left. @param {Box} box @returns {Point[]} */
export function cornersOf({ x, y, width, height }) {
  const [right, bottom] = [x + width, y + height];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
}

/** @param {Box} box */
export const centreOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** The way from an origin to a point. @param {Point} point @param {Point} origin */
export const between = (point, origin) => ({ x: point.x - origin.x, y: point.y - origin.y });

/**
 * How far a fan would like to reach past its first card.
 * @param {number} size
 * @param {number} step
 */
export const reach = (size, step) => Math.max(0, size - 1) * step;

/**
 * Where each card lies within its pile's box.
 * @param {Spot} spot
 * @param {number} size
 * @param {number} width
 * @returns {{offsets: Point[], squeezed: boolean}}
 */
export function fanOut({ box, fan, step = 0, showing = Infinity }, size, width) {
  const room = fan === "right" ? box.width - width : box.height - width * TALL;
  const fanned = Math.min(size, showing);
  const gaps = gapsFor(Math.max(0, fanned - 1), step, room);
  const distances = Array(Math.min(size, size - fanned + 1)).fill(0);
  for (const gap of gaps) distances.push(distances[distances.length - 1] + gap);
  return {
    offsets: distances.map((far) => (fan === "right" ? { x: far, y: 0 } : { x: 0, y: far })),
    squeezed: gaps[0] < step * 0.7 || (showing < Infinity && size > 1),
  };
}

/**
 * Short of room, the deepest cards close up first, so that those soon to be played stay legible.
 * @param {number} count @param {number} step @param {number} room
 */
function gapsFor(count, step, room) {
  const even = room < 0.01 ? 0 : Math.min(step, room / count);
  const [legible, sliver] = [step * 0.82, Math.min(even, step * 0.2)];
  if (even >= legible || !even) return Array(count).fill(even);
  const open = Math.max(0, Math.floor((room - count * sliver) / (legible - sliver)));
  const closed = (room - open * legible) / (count - open);
  return Array.from({ length: count }, (_, index) => (index < count - open ? closed : legible));
}
