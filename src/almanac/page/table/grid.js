/** What the two shapes of the cross have in common. */

/** @import {Box, Point} from "../types.js" */
/** @import {Layout} from "./layout.js" */

import { cornersOf, grown } from "./layout.js";

/** @typedef {Pick<Layout, "spots" | "labels" | "inlay">} Grid */

export const [NORTH, WEST, CENTRE, EAST, SOUTH] = "12345";

/**
 * Each corner with its side, -1 for left and 1 for right, and its end, -1 for top and 1 for bottom.
 */
export const CORNERS = [
  { id: "f1", side: -1, end: -1 },
  { id: "f2", side: 1, end: -1 },
  { id: "f3", side: 1, end: 1 },
  { id: "f4", side: -1, end: 1 },
];

/**
 * Return the height of a label that lies over or under a corner whose card is so wide.
 * @param {number} width
 */
export const labelHeight = (width) => Math.max(20, width * 0.3);

/**
 * Return the twelve corners of the outline around two crossed bars, clockwise.
 * @param {Box} across
 * @param {Box} down
 * @param {number} margin
 * @returns {Point[]}
 */
export function crossOutline(across, down, margin) {
  const [a, d] = [across, down].map((bar) => cornersOf(grown(bar, margin)));
  const inner = (/** @type {number} */ corner) => ({ x: d[corner].x, y: a[corner].y });
  return [d[0], d[1], inner(1), a[1], a[2], inner(2), d[2], d[3], inner(3), a[3], a[0], inner(0)];
}
