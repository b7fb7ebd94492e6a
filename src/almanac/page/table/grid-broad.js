/** The cross on a wide screen. Piles fan out sideways, and nudge their neighbours as they grow. */

/** @import {Cut} from "../art/card.js" */
/** @import {Box} from "../types.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Sizes, Spot} from "./layout.js" */

import { CENTRE, CORNERS, crossOutline, EAST, labelHeight, NORTH, SOUTH, WEST } from "./grid.js";
import { CARD_ASPECT, cardBox, clamp, fanLength, HANDLE, INDEX } from "./layout.js";

const ROW = [WEST, CENTRE, EAST];

/**
 * Return the sizes that follow from a card's width: its height, the gap, and the room for a label.
 * @param {number} width
 */
const measures = (width) => ({
  height: width * CARD_ASPECT,
  gap: width * 0.16,
  label: Math.max(38, width * 0.72),
  strip: labelHeight(width),
});

/**
 * Return how many covered cards there is room for: in the middle `row`, and in the top or bottom
 * `arm`. An arm that holds more than `beside` sends the labels over and under their corners, if
 * they fit there.
 * @param {Box} area
 * @param {number} width
 * @param {number} step
 */
function capacity(area, width, step) {
  const { height, gap, label, strip } = measures(width);
  const room = area.width - 3 * width - 2 * gap;
  const row = room / step;
  const beside = (room - 2 * label) / step;
  return { row, beside, arm: area.height >= 3 * height + 4 * gap + 2 * strip ? row : beside };
}

/**
 * Return whether every card of the cross can be read in this area, at this width of card.
 * @param {Box} area
 * @param {number} width
 * @param {Sizes} sizes
 * @param {Cut} cut
 */
export function fitsBroad(area, width, sizes, cut) {
  const { row, arm } = capacity(area, width, width * INDEX[cut]);
  const covered = (/** @type {string} */ id) => fanLength(sizes[id], 1);
  return sum(ROW.map(covered)) <= row && Math.max(covered(NORTH), covered(SOUTH)) <= arm;
}

/**
 * Return where the piles, the corners, their labels and the inlay lie on a wide screen.
 * @param {Box} area
 * @param {number} width
 * @param {Sizes} sizes
 * @param {Cut} cut
 * @returns {Grid}
 */
export function broadGrid(area, width, sizes, cut) {
  const { height, gap, label, strip } = measures(width);
  const step = width * INDEX[cut];
  const most = capacity(area, width, step);
  const long = pileLengths(most, width, sizes, step);
  const isStacked =
    most.arm > most.beside && [NORTH, SOUTH].some((id) => fanLength(sizes[id], 1) > most.beside);
  const rise = Math.min((area.height - height) / 2, height + 2 * gap);
  const top = (/** @type {number} */ end) => area.y + (area.height - height) / 2 + end * rise;
  const middle = area.x + area.width / 2;
  const right = area.x + area.width;
  const arm = Math.max(width * 1.5, long[NORTH], long[SOUTH]);
  const widest = area.width / 2 - width / 2 - (isStacked ? 0 : label);
  const pitch = clamp(width * 2.1, arm / 2 + gap + width / 2, widest);

  const centre = clamp(
    middle - long[CENTRE] / 2,
    area.x + long[WEST] + gap,
    right - long[EAST] - gap - long[CENTRE],
  );
  const usual = Math.min(width * 2.1, widest);
  const west = clamp(middle - usual - long[WEST] / 2, area.x, centre - gap - long[WEST]);
  const east = clamp(
    middle + usual - long[EAST] / 2,
    centre + long[CENTRE] + gap,
    right - long[EAST],
  );

  /**
   * Return a pile's id and its spot, which has a handle if the pile is squeezed.
   * @param {string} id
   * @param {number} x
   * @param {number} end
   * @returns {[string, Spot]}
   */
  const pile = (id, x, end) => {
    const taken = width + fanLength(sizes[id], step) > long[id] + 0.01 ? HANDLE + 2 : 0;
    const box = { x: x + taken, y: top(end), width: long[id] - taken, height };
    return [
      id,
      { box, fan: "right", step, handle: taken ? { ...box, x, width: HANDLE } : undefined },
    ];
  };
  const piles = [
    pile(NORTH, middle - long[NORTH] / 2, -1),
    pile(WEST, west, 0),
    pile(CENTRE, centre, 0),
    pile(EAST, east, 0),
    pile(SOUTH, middle - long[SOUTH] / 2, 1),
  ];
  const corners = CORNERS.map(({ id, side, end }) => {
    const box = cardBox(middle + side * pitch - width / 2, top(end), width);
    const outside = isStacked
      ? { ...box, y: end < 0 ? box.y - strip : box.y + height, height: strip }
      : { ...box, x: side < 0 ? box.x - label : box.x + width, width: label };
    return { id, box, outside };
  });
  const bar = Math.min(arm, 2 * pitch - width - 2 * gap);
  const down = { x: middle - bar / 2, y: top(-1), width: bar, height: 2 * rise + height };
  return {
    spots: Object.fromEntries([...piles, ...corners.map(({ id, box }) => [id, { box }])]),
    labels: Object.fromEntries(corners.map(({ id, outside }) => [id, outside])),
    inlay: crossOutline({ ...area, y: top(0), height }, down, gap / 2),
  };
}

/**
 * Return each pile's length in pixels. If a row does not fit, its longest piles give way first.
 * @param {ReturnType<typeof capacity>} most
 * @param {number} width
 * @param {Sizes} sizes
 * @param {number} step
 */
function pileLengths({ row, arm }, width, sizes, step) {
  const covered = Object.fromEntries(ROW.map((id) => [id, fanLength(sizes[id], 1)]));
  while (sum(Object.values(covered)) > Math.max(0, row)) {
    covered[ROW.toSorted((a, b) => covered[b] - covered[a])[0]]--;
  }
  for (const id of [NORTH, SOUTH])
    covered[id] = Math.min(fanLength(sizes[id], 1), Math.max(0, arm));
  return Object.fromEntries(
    Object.entries(covered).map(([id, count]) => [id, width + count * step]),
  );
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
