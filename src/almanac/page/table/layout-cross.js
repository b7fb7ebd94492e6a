/**
 * The cross games' table. The stock, the waste and the plaque stand at the sides, which leaves the
 * whole height to the cross. When its piles grow long, the cards are made smaller, a size at a
 * time, so that every one can still be read.
 */

/** @import {Cut} from "../art/card.js" */
/** @import {Box} from "../types.js" */
/** @import {Layout, Least, Room, Sizes, Spot} from "./layout.js" */

import { broadGrid, fitsBroad } from "./grid-broad.js";
import { stepForTall, tallGrid } from "./grid-tall.js";
import {
  CARD_ASPECT,
  cardBox,
  clamp,
  cutFor,
  fanLength,
  HANDLE,
  INDEX,
  isWide,
  LEAST_CARD,
  LEGIBLE,
  mirroredIfLeftHanded,
} from "./layout.js";

/** Card widths, as shares of the largest. */
const SCALES = [1, 0.92, 0.84, 0.77, 0.7, 0.63, 0.58, 0.53];
/** The narrowest card that is easy to take hold of, in pixels. */
const SMALLEST = 40;
/** The same for a card of the classic cut. */
const SMALLEST_CLASSIC = 46;

/**
 * Return the least room that the wide and the upright layouts need.
 * @returns {Least}
 */
export const crossLeast = () => ({ wide: { width: 344, height: 150 }, upright: 240 });

/**
 * Return the layout that suits the room: wide or upright.
 * @param {Room} room
 * @param {Sizes} sizes
 * @returns {Layout}
 */
export const crossLayout = (room, sizes) =>
  (isWide(room, crossLeast()) ? wideLayout : uprightLayout)(room, sizes);

/**
 * Return the layout that has, from one side, the plaque as a ladder, a tall grid, and the waste
 * over the stock.
 * @param {Room} room
 * @param {Sizes} sizes
 * @returns {Layout}
 */
function uprightLayout(room, sizes) {
  const largest = Math.floor(Math.min(room.width / 5.45, room.height / 7, 140));
  const ladder = { x: 0, y: 0, width: Math.max(28, largest * 0.45), height: room.height };
  const margin = largest * 0.17;
  const span = room.width - ladder.width - largest - 2 * margin;
  const area = mirroredIfLeftHanded({ ...ladder, x: ladder.width + margin, width: span }, room);
  const isRoomy = (/** @type {number} */ width) =>
    stepForTall(area, width, sizes) >= Math.max(LEGIBLE, width * 0.27);
  const width = widthFor(largest, SMALLEST, isRoomy);
  const x = room.width - (largest + width) / 2;
  const stock = mirroredIfLeftHanded(
    cardBox(x, room.height - width * CARD_ASPECT - 4, width),
    room,
  );
  const cut = cutFor(width, room);
  const grid = tallGrid(area, width, sizes, cut);
  const w = wasteSpot({ ...stock, y: 0, height: stock.y - margin }, sizes.w, cut);
  const spots = { ...grid.spots, stock: { box: stock }, w };
  return { ...grid, width, cut, spots, plaque: mirroredIfLeftHanded(ladder, room) };
}

/**
 * Return the layout that has, from one side, a broad grid, the waste, and the plaque over the
 * stock.
 * @param {Room} room
 * @param {Sizes} sizes
 * @returns {Layout}
 */
function wideLayout(room, sizes) {
  // On a narrow board the dial, the labels and a handle keep their sizes, and the cards give way.
  const across = Math.min(room.width / 9.7, (room.width - 192) / 4.62);
  const largest = Math.floor(Math.min(across, room.height / 4.62, 168));
  const dial = Math.max(88, largest * 1.55);
  /**
   * Return where the waste's column begins, for cards of this width.
   * @param {number} width
   */
  const wasteAt = (width) => room.width - dial - 1.1 * width;
  /**
   * Return the area that is left to the grid, for cards of this width.
   * @param {number} width
   */
  const areaFor = (width) => ({
    x: 0,
    y: 0,
    width: wasteAt(width) - 0.2 * width,
    height: room.height,
  });
  const cut = room.largePrint ? "bold" : "classic";
  const width = widthFor(largest, SMALLEST_CLASSIC, (each) =>
    fitsBroad(areaFor(each), each, sizes, cut),
  );
  const grid = broadGrid(mirroredIfLeftHanded(areaFor(width), room), width, sizes, cut);
  const stock = cardBox(
    room.width - (dial + width) / 2,
    room.height - width * CARD_ASPECT - 4,
    width,
  );
  const column = { x: wasteAt(width), y: 0, width, height: room.height - 4 };
  const plaque = { x: room.width - dial, y: 0, width: dial, height: dial };
  const spots = {
    ...grid.spots,
    stock: { box: mirroredIfLeftHanded(stock, room) },
    w: wasteSpot(mirroredIfLeftHanded(column, room), sizes.w, cutFor(width, room)),
  };
  return { ...grid, width, cut, spots, plaque: mirroredIfLeftHanded(plaque, room) };
}

/**
 * Return the largest width of card at which `isRoomy` holds. If there is none, return the least
 * width that is tried, but no less than `smallest`.
 * @param {number} largest
 * @param {number} smallest
 * @param {(width: number) => boolean} isRoomy
 */
function widthFor(largest, smallest, isRoomy) {
  const widths = SCALES.map((scale) => Math.max(Math.round(largest * scale), LEAST_CARD));
  return widths.find(isRoomy) ?? clamp(widths[widths.length - 1], smallest, largest);
}

/**
 * Return the waste's spot. Its top card stays at the foot of the column, and older ones rise above
 * it.
 * @param {Box} column
 * @param {number} size
 * @param {Cut} cut
 * @returns {Spot}
 */
function wasteSpot(column, size, cut) {
  const { x, width } = column;
  const room = column.height - width * CARD_ASPECT;
  const step = Math.max(LEGIBLE, Math.min(room / fanLength(size, 1), INDEX[cut] * width));
  const isSqueezed = fanLength(size, step) > room + 0.01;
  const long = isSqueezed ? room - HANDLE - 3 : fanLength(size, step);
  const box = { x, y: column.y + room - long, width, height: width * CARD_ASPECT + long };
  const handle = isSqueezed ? { ...column, height: HANDLE } : undefined;
  return { box, fan: "down", step, cut, topOnly: true, handle };
}
