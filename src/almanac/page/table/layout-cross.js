/** The cross, its four corners, the stock, the waste and the plaque. */

/** @import {Box, Point} from "../types.js" */
/** @import {Layout, Room, Sizes, Spot} from "./layout.js" */

import { isFoundation } from "../play/choices.js";
import { cardBox, cornersOf, cutFor, grown, handed, isWide, reach, STEPS, TALL } from "./layout.js";

/** Row by row, from the left. */
const GRID = [
  ["f1", "1", "f2"],
  ["2", "3", "4"],
  ["f4", "5", "f3"],
];
const CELLS = GRID.flatMap((ids, row) => ids.map((id, column) => ({ id, row, side: column - 1 })));
const WASTE_SHOWING = 3;
/** The least room, in pixels, for a corner's name. */
const LABEL_WIDTH = 56;

/** @typedef {Pick<Layout, "spots" | "labels" | "inlay">} Grid */

/** @param {Room} room @param {Sizes} sizes @returns {Layout} */
export const crossLayout = (room, sizes) => (isWide(room) ? wide : upright)(room, sizes);

/**
 * The stock and the plaque along the top, over a tall grid.
 * @param {Room} room
 * @param {Sizes} sizes
 * @returns {Layout}
 */
function upright(room, sizes) {
  const width = Math.floor(Math.min(room.width / 5, room.height / 8.1, 132));
  const cut = cutFor(width, "banner");
  const span = Math.min(room.width, width * 6.6);
  const stock = cardBox((room.width + span) / 2 - width, 0, width);
  const plaque = { ...stock, x: (room.width - span) / 2, width: span - width * 3.05 };
  const top = stock.height + width * 0.4;
  const area = { x: 0, y: top, width: room.width, height: room.height - top };
  const grid = tallGrid(area, width, STEPS[cut].down * width, sizes);
  const spots = { ...grid.spots, ...stockAndWaste(stock, width * 0.32, sizes, room) };
  return { ...grid, width, cut, spots, plaque: handed(plaque, room) };
}

/**
 * The plaque over the stock, to one side of a broad grid.
 * @param {Room} room
 * @param {Sizes} sizes
 * @returns {Layout}
 */
function wide(room, sizes) {
  const width = Math.floor(Math.min(room.width / 9.7, room.height / 4.62, 168));
  const cut = cutFor(width, "classic");
  const step = STEPS[cut].right * width;
  const [span, height, panel] = [Math.min(room.width, width * 10.8), width * 4.52, width * 2.75];
  const [x, y] = [(room.width - span) / 2, (room.height - height) / 2];
  const stock = cardBox(x + span - width, y + height - width * TALL, width);
  const plaque = { x: x + span - panel, y, width: panel, height: panel };
  const area = handed({ x, y, width: span - panel - width * 0.35, height }, room);
  const grid = broadGrid(area, width, step, sizes);
  const spots = { ...grid.spots, ...stockAndWaste(stock, width * 0.27, sizes, room) };
  return { ...grid, width, cut, spots, plaque: handed(plaque, room) };
}

/**
 * Piles fan downward, and the rows share the height between them.
 * @param {Box} area
 * @param {number} width
 * @param {number} step
 * @param {Sizes} sizes
 * @returns {Grid}
 */
function tallGrid(area, width, step, sizes) {
  const [height, gap, middle] = [width * TALL, width * 0.16, area.width / 2];
  const pitch = Math.min(width * 1.4, middle - width / 2 - LABEL_WIDTH);
  const needs = GRID.map((ids) => Math.max(...ids.map((id) => fanned(id, sizes, step))));
  const rooms = shared(area.height - 3 * height - 2.3 * gap, needs);
  const tops = [area.y];
  for (const spare of rooms) tops.push(tops[tops.length - 1] + height + spare + gap);
  const spots = cells((id, row, side) => {
    const box = cardBox(middle + side * pitch - width / 2, tops[row], width);
    box.height += Math.min(rooms[row], fanned(id, sizes, step));
    return { box, fan: "down", step };
  });
  const left = middle - pitch - width / 2;
  const across = { x: left, y: tops[1], width: 2 * pitch + width, height: height + rooms[1] };
  const down = { x: middle - width / 2, y: area.y, width, height: tops[3] - area.y - gap };
  return {
    spots,
    labels: cornerLabels(spots, left - gap / 2, gap / 2),
    inlay: cross(across, down, gap / 2),
  };
}

/**
 * Piles fan out sideways from their middles. A long centre pile nudges its neighbours outward.
 * @param {Box} area
 * @param {number} width
 * @param {number} step
 * @param {Sizes} sizes
 * @returns {Grid}
 */
function broadGrid(area, width, step, sizes) {
  const [height, gap, half] = [width * TALL, width * 0.16, area.width / 2];
  const [middle, pitch] = [area.x + half, Math.min(width * 2.1, half - width * 1.3)];
  const length = (/** @type {string} */ id) => width + fanned(id, sizes, step);
  const longest = 2 * pitch - width - 2 * gap;
  const clear = Math.min(length("3"), longest) / 2 + gap * 1.5;
  const spots = cells((id, row, side) => {
    const long = Math.min(length(id), side ? Math.max(width, half - clear) : longest);
    const out = row === 1 ? Math.max(clear + long / 2, Math.min(pitch, half - long / 2)) : pitch;
    const box = {
      x: middle + side * out - long / 2,
      y: area.y + row * (height + gap),
      width: long,
      height,
    };
    return { box, fan: "right", step };
  });
  const across = { ...area, y: area.y + height + gap, height };
  const arm = Math.max(width * 1.8, spots[1].box.width, spots[5].box.width);
  const down = { ...area, x: middle - arm / 2, width: arm };
  return {
    spots,
    labels: cornerLabels(spots, width * 0.8, gap / 2),
    inlay: cross(across, down, gap / 2),
  };
}

/** @param {(id: string, row: number, side: number) => Spot} place */
function cells(place) {
  return Object.fromEntries(CELLS.map(({ id, row, side }) => [id, place(id, row, side)]));
}

/** Corners lie squared. @param {string} id @param {Sizes} sizes @param {number} step */
const fanned = (id, sizes, step) => (isFoundation(id) ? 0 : reach(sizes[id], step));

/**
 * The outline of two bars.
 * @param {Box} across
 * @param {Box} down
 * @param {number} margin
 * @returns {Point[]}
 */
function cross(across, down, margin) {
  const [a, d] = [across, down].map((bar) => cornersOf(grown(bar, margin)));
  const inner = (/** @type {number} */ corner) => ({ x: d[corner].x, y: a[corner].y });
  return [d[0], d[1], inner(1), a[1], a[2], inner(2), d[2], d[3], inner(3), a[3], a[0], inner(0)];
}

/**
 * Rows have equal room to fan in, until one needs more than that and borrows what others can spare.
 * @param {number} total @param {number[]} needs
 */
function shared(total, needs) {
  const equal = total / needs.length;
  const sum = (/** @type {number} */ sign) =>
    needs.reduce((all, need) => all + Math.max(0, sign * (need - equal)), 0);
  const [wanted, spare] = [sum(1), sum(-1)];
  const lent = Math.min(wanted, spare);
  return needs.map(
    (need) => equal + ((need - equal) * lent) / ((need > equal ? wanted : spare) || 1),
  );
}

/**
 * The waste shows its last few cards. Its top one stays put as they come and go.
 * @param {Box} stock
 * @param {number} step
 * @param {Sizes} sizes
 * @param {Room} room
 * @returns {Layout["spots"]}
 */
function stockAndWaste(stock, step, sizes, room) {
  const fullest = stock.width + reach(WASTE_SHOWING, step);
  const width = stock.width + reach(Math.min(sizes.w, WASTE_SHOWING), step);
  const { x } = handed(
    { ...stock, x: stock.x - stock.width * 0.2 - fullest, width: fullest },
    room,
  );
  const box = { ...stock, x: x + fullest - width, width };
  return {
    stock: { box: handed(stock, room) },
    w: { box, fan: "right", step, showing: WASTE_SHOWING },
  };
}

/**
 * Each corner's name stands on its outer side.
 * @param {Layout["spots"]} spots
 * @param {number} room
 * @param {number} gap
 */
function cornerLabels(spots, room, gap) {
  const corners = CELLS.filter(({ id }) => isFoundation(id));
  return Object.fromEntries(
    corners.map(({ id, side }) => {
      const { box } = spots[id];
      const width = Math.min(room, Math.max(box.width, 64));
      return [id, { ...box, x: side < 0 ? box.x - gap - width : box.x + box.width + gap, width }];
    }),
  );
}
