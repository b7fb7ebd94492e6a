/** The cross on an upright screen. Piles fan downward, and give way to one another as they grow. */

/** @import {Cut} from "../art/card.js" */
/** @import {Box} from "../types.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Sizes, Spot} from "./layout.js" */

import { CENTRE, CORNERS, crossOutline, EAST, labelHeight, NORTH, SOUTH, WEST } from "./grid.js";
import { CARD_ASPECT, cardBox, clamp, fanLength, HANDLE, INDEX, LEGIBLE } from "./layout.js";

/**
 * Return the sizes that follow from a card's width: its height, the gap, and a label's height.
 * @param {number} width
 */
const measures = (width) => ({
  height: width * CARD_ASPECT,
  gap: width * 0.14,
  label: labelHeight(width),
});

/**
 * Return the widest step between fanned cards at which every pile fits. Each way from the top of
 * the area to its foot, through piles and corners, limits it.
 * @param {Box} area
 * @param {number} width
 * @param {Sizes} sizes
 */
export function stepForTall(area, width, sizes) {
  const { height, gap, label } = measures(width);
  const [north, west, centre, east, south] = [NORTH, WEST, CENTRE, EAST, SOUTH].map((id) =>
    fanLength(sizes[id], 1),
  );
  const room = area.height - 3 * height - 2 * gap;
  const sides = Math.max(west, east);
  const ways = [
    [room, north + centre + south],
    [room - label, centre + south],
    [room - 2 * label, sides],
  ];
  return Math.min(...ways.map(([spare, steps]) => (steps ? Math.max(0, spare) / steps : Infinity)));
}

/**
 * Return where the piles, the corners, their labels and the inlay lie on an upright screen.
 * @param {Box} area
 * @param {number} width
 * @param {Sizes} sizes
 * @param {Cut} cut
 * @returns {Grid}
 */
export function tallGrid(area, width, sizes, cut) {
  const { height, gap, label } = measures(width);
  const allowed = Math.min(stepForTall(area, width, sizes), INDEX[cut] * width);
  const step = Math.max(LEGIBLE, allowed);
  const long = pileLengths(area, width, sizes, step);
  const corner = height + label;
  const sides = Math.max(long[WEST], long[EAST]);

  // At rest there is as much room under one row as under the next.
  const pitch = (area.height - corner - (area.height - 3 * corner) / 4) / 2;
  const lowest = area.height - corner - gap - sides;
  const middle = clamp(
    Math.min(pitch * 0.92, lowest),
    Math.max(long[NORTH], corner) + gap,
    area.height - long[SOUTH] - gap - long[CENTRE],
  );
  // A long North pushes the centre down, but West and East only as far as they can go.
  const flank = Math.min(middle, lowest);
  const foot = clamp(
    2 * pitch,
    Math.max(flank + sides, middle + long[CENTRE]) + gap,
    area.height - corner,
  );
  const south = clamp(foot, middle + long[CENTRE] + gap, area.height - long[SOUTH]);

  const apart = Math.min((area.width - width) / 2 - gap / 2, width * 1.7);
  const left = (/** @type {number} */ side) => area.x + (area.width - width) / 2 + side * apart;
  /**
   * Return a pile's id and its spot, which has a handle if the pile is squeezed.
   * @param {string} id
   * @param {number} side
   * @param {number} y
   * @returns {[string, Spot]}
   */
  const pile = (id, side, y) => {
    const box = { x: left(side), y: area.y + y, width, height: long[id] };
    const x = side > 0 ? box.x - HANDLE : box.x + width;
    const beside = {
      x,
      y: box.y + (id === CENTRE ? HANDLE + 4 : 0),
      width: HANDLE,
      height: HANDLE,
    };
    const isSqueezed = height + fanLength(sizes[id], step) > long[id] + 0.01;
    const handle = isSqueezed ? beside : undefined;
    return [id, { box, fan: "down", step, handle, side: side > 0 ? "left" : "right" }];
  };
  const corners = CORNERS.map(({ id, side, end }) => ({
    id,
    box: cardBox(left(side), area.y + (end > 0 ? foot : 0), width),
  }));
  const piles = [
    pile(NORTH, 0, 0),
    pile(WEST, -1, flank),
    pile(CENTRE, 0, middle),
    pile(EAST, 1, flank),
    pile(SOUTH, 0, south),
  ];

  const spread = Math.min(apart - width - gap / 2, gap * 2);
  const under = (/** @type {Box} */ box) => ({
    x: box.x - spread / 2,
    y: box.y + height,
    width: width + spread,
    height: label,
  });
  const across = {
    x: left(-1),
    y: area.y + flank,
    width: 2 * apart + width,
    height: foot - flank - gap,
  };
  return {
    spots: Object.fromEntries([...piles, ...corners.map(({ id, box }) => [id, { box }])]),
    labels: Object.fromEntries(corners.map(({ id, box }) => [id, under(box)])),
    inlay: crossOutline(across, { ...area, x: left(0), width }, gap / 2),
  };
}

/**
 * Return each pile's length in pixels. If they do not all fit, the longest give way first.
 * @param {Box} area
 * @param {number} width
 * @param {Sizes} sizes
 * @param {number} step
 */
function pileLengths(area, width, sizes, step) {
  const shown = Object.fromEntries([NORTH, WEST, CENTRE, EAST, SOUTH].map((id) => [id, sizes[id]]));
  while (stepForTall(area, width, shown) < step - 0.001) {
    const [id] = Object.keys(shown).sort((a, b) => shown[b] - shown[a]);
    shown[id]--;
  }
  return Object.fromEntries(
    Object.entries(shown).map(([id, size]) => [id, width * CARD_ASPECT + fanLength(size, step)]),
  );
}
