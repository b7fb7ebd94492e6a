/** The cross, its four corners, the stock, the waste and the plaque. */

/** @import {Box} from "../types.js" */
/** @import {Layout, Room, Sizes, Spot} from "./layout.js" */

import { cardBox, cutFor, handed, isWide, reach, STEPS, TALL } from "./layout.js";

/** Row by row, from the left. */
const GRID = [
  ["f1", "1", "f2"],
  ["2", "3", "4"],
  ["f4", "5", "f3"],
];
const CELLS = GRID.flatMap((ids, row) => ids.map((id, column) => ({ id, row, side: column - 1 })));
const WASTE_SHOWING = 3;

/** @param {Room} room @param {Sizes} sizes @returns {Layout} */
export const crossLayout = (room, sizes) => (isWide(room) ? wide : upright)(room, sizes);

/** The stock and the plaque along the top, and piles that fan downward.
 * @param {Room} room @param {Sizes} sizes @returns {Layout} */
function upright(room, sizes) {
  const width = Math.floor(Math.min(room.width / 5, room.height / 8.1, 132));
  const [height, gap] = [width * TALL, width * 0.16];
  const cut = width < 40 ? "tiny" : "banner";
  const step = STEPS[cut].down * width;
  const [middle, pitch] = [room.width / 2, Math.min(width * 1.4, (room.width - width) / 2 - 56)];
  const needs = GRID.map((ids) => Math.max(...ids.map((id) => fanned(id, sizes, step))));
  const rooms = shared(room.height - 4 * height - 4.5 * gap, needs);
  const tops = [height + 2.5 * gap];
  for (const spare of rooms) tops.push(tops[tops.length - 1] + height + spare + gap);

  const stock = cardBox(room.width - width, 0, width);
  const waste = wasteSpot(stock.x - gap * 1.2, 0, width, STEPS[cut].right * 0.9, sizes, room);
  /** @type {Layout["spots"]} */
  const spots = { stock: { box: handed(stock, room) }, w: waste };
  for (const { id, row, side } of CELLS) {
    const box = cardBox(middle + side * pitch - width / 2, tops[row], width);
    box.height += Math.min(rooms[row], fanned(id, sizes, step));
    spots[id] = id.startsWith("f") ? { box } : { box, fan: "down", step };
  }
  const beside = width * (2.4 + 1.8 * STEPS[cut].right);
  const plaque = { x: 0, y: 0, width: Math.min(room.width - beside, width * 3.4), height };
  const labels = cornerLabels(spots, middle - pitch - width / 2 - gap / 2, gap / 2);
  const across = { x: middle - pitch - width / 2, y: tops[1], width: 2 * pitch + width };
  const inlay = [
    { ...across, height: height + rooms[1] },
    { x: middle - width / 2, y: tops[0], width, height: tops[3] - tops[0] - gap },
  ].map((box) => grown(box, gap / 2));
  return { width, cut, spots, labels, inlay, plaque: handed(plaque, room) };
}

/** The stock and the plaque to one side, and piles that fan out sideways from their middles.
 * @param {Room} room @param {Sizes} sizes @returns {Layout} */
function wide(room, sizes) {
  const width = Math.floor(Math.min(room.width / 9.4, room.height / 4.62, 168));
  const [height, gap] = [width * TALL, width * 0.14];
  const cut = cutFor(width, true) === "tiny" ? "tiny" : "classic";
  const step = STEPS[cut].right * width;
  const panel = width * 2.75;
  const whole = Math.min(room.width, width * 10.4);
  const [margin, half] = [(room.width - whole) / 2, (whole - panel - 2 * gap) / 2];
  const pitch = Math.min(width * 2, half - width * 1.4);
  const middle = room.leftHanded ? room.width - margin - half : margin + half;
  const top = (room.height - 3 * height - 2 * gap) / 2;

  const stock = cardBox(margin + whole - width, top + 2 * (height + gap), width);
  const waste = wasteSpot(stock.x - gap * 1.2, stock.y, width, 0.29, sizes, room);
  /** @type {Layout["spots"]} */
  const spots = { stock: { box: handed(stock, room) }, w: waste };
  const length = (/** @type {string} */ id) => width + fanned(id, sizes, step);
  const between = 2 * pitch - width - 2 * gap;
  const clear = Math.min(length("3"), between) / 2 + gap;
  for (const { id, row, side } of CELLS) {
    const box = cardBox(0, top + row * (height + gap), width);
    box.width = Math.min(length(id), side ? half - clear : between);
    const out = row === 1 ? clamp(pitch, clear + box.width / 2, half - box.width / 2) : pitch;
    box.x = middle + side * out - box.width / 2;
    spots[id] = id.startsWith("f") ? { box } : { box, fan: "right", step };
  }
  const plaque = { x: margin + whole - panel, y: top, width: panel, height: 2 * height - gap };
  const inlay = [
    {
      x: middle - pitch - width * 0.9,
      y: top + height + gap,
      width: 2 * pitch + width * 1.8,
      height,
    },
    { x: middle - width * 0.9, y: top, width: width * 1.8, height: 3 * height + 2 * gap },
  ].map((box) => grown(box, gap / 2));
  const labels = cornerLabels(spots, width * 0.85, gap / 2);
  return { width, cut, spots, labels, inlay, plaque: handed(plaque, room) };
}

/** @param {string} id @param {Sizes} sizes @param {number} step */
const fanned = (id, sizes, step) => (id.startsWith("f") ? 0 : reach(sizes[id], step));

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {Box} box @param {number} by */
function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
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

/** The waste's last few cards. The top one stays put as they come and go, whichever the hand.
 * @param {number} right @param {number} y @param {number} width @param {number} share
 * @param {Sizes} sizes @param {Room} room @returns {Spot} */
function wasteSpot(right, y, width, share, sizes, room) {
  const step = share * width;
  const fullest = width + reach(WASTE_SHOWING, step);
  const length = width + reach(Math.min(sizes.w, WASTE_SHOWING), step);
  const { x } = handed({ x: right - fullest, y, width: fullest, height: 0 }, room);
  const box = { x: x + fullest - length, y, width: length, height: width * TALL };
  return { box, fan: "right", step, showing: WASTE_SHOWING };
}

/** Each corner's name stands on its outer side.
 * @param {Layout["spots"]} spots @param {number} room @param {number} gap */
function cornerLabels(spots, room, gap) {
  const corners = CELLS.filter(({ id }) => id.startsWith("f"));
  return Object.fromEntries(
    corners.map(({ id, side }) => {
      const { box } = spots[id];
      const width = Math.min(room, Math.max(box.width, 64));
      return [id, { ...box, x: side < 0 ? box.x - gap - width : box.x + box.width + gap, width }];
    }),
  );
}
