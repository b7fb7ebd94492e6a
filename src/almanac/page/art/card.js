/**
 * Card faces, drawn in a box of 100 by 140, in four cuts:
 *
 * - `classic` reads either way up, and shows its rank and suit in a sideways fan.
 * - `banner` has rank and suit along the top, for a downward fan.
 * - `tiny` gives nearly all its room to them. It is also the large print of a downward fan.
 * - `bold` is the large print of a sideways fan.
 */

import { h, svg } from "../lib/dom.js";
import { rankIndex } from "../lib/words.js";
import { currentLook } from "./looks.js";
import { picture, sprite } from "./sprites.js";

/** @typedef {"classic" | "banner" | "tiny" | "bold"} Cut */

const BOX = "0 0 100 140";
const COURTS = "JQK";

/**
 * The season whose emblem each suit's courts carry.
 * @type {Record<string, number>}
 */
const SEASONS = { H: 1, D: 2, C: 3, S: 4 };

/**
 * How far down each pip lies, from 0 to 1: those in both side columns, then those between them.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/** @typedef {(rank: string, suit: string) => SVGElement[]} Drawing */

/** @type {Record<Cut, {index: Drawing, body: Drawing}>} */
const CUTS = {
  classic: { index: classicIndex, body: classicBody },
  banner: {
    index: (rank, suit) =>
      indexBand(rankMark(rank, 8, 6, 1.16), sprite(`suit-${suit}`, 79, 20, 1.32)),
    body: bannerBody,
  },
  tiny: {
    index: (rank, suit) =>
      indexBand(rankMark(rank, 10, 7, 1.7), sprite(`suit-${suit}`, 76, 26, 1.6)),
    body: (rank, suit) => [
      COURTS.includes(rank) ? court(rank, suit, 53, 1.5) : sprite(`suit-${suit}`, 50, 96, 3),
    ],
  },
  bold: {
    index: (rank, suit) => [rankMark(rank, 7, 8, 1.7), sprite(`suit-${suit}`, 22, 70, 1.55)],
    body: (_, suit) => [sprite(`suit-${suit}`, 66, 107, 2.5)],
  },
};

/**
 * Return the drawing of a card's face. A court's figure is some hundreds of nodes, so a covered
 * card is best drawn without its body.
 * @param {string} card In notation, such as `7H`.
 * @param {Cut} cut
 */
export function cardFace([rank, suit], cut, hasBody = true) {
  const { index, body } = CUTS[cut];
  return picture(
    `face suit-${suit}`,
    BOX,
    paper(),
    ...(hasBody ? body(rank, suit) : []),
    ...index(rank, suit),
  );
}

/**
 * Return a card's blank rectangle. It is drawn, since a browser that insists on dark pages darkens
 * backgrounds but leaves drawings.
 */
const paper = () => svg("rect", { class: "paper", width: 100, height: 140, rx: 7.5 });

/** Return a face-down card, with the back of this look. */
export function cardBack(look = currentLook()) {
  return h("span", { class: "card" }, picture("face", BOX, paper(), sprite(`back-${look}`)));
}

/**
 * Return a face-up card for an illustration, which takes no part in play.
 * @param {string} card
 * @param {Cut} cut
 */
export function cardPicture(card, cut = "banner") {
  return h("span", { class: "card", "data-face": card }, cardFace(card, cut));
}

/**
 * Draw the rank over the suit, in the top left corner.
 * @type {Drawing}
 */
function classicIndex(rank, suit) {
  return [rankMark(rank, 6, 7, 0.98), sprite(`suit-${suit}`, 14.8, 41.5, 0.74)];
}

/**
 * Draw the pips or the two-way court figure, and the index upside down in the far corner.
 * @type {Drawing}
 */
function classicBody(rank, suit) {
  const field = { top: 28, bottom: 112, side: 14, size: 0.93, turn: true };
  const body = COURTS.includes(rank) ? twoWayCourt(rank, suit) : pips(rank, suit, field);
  return [...body, upsideDown(...classicIndex(rank, suit))];
}

/**
 * Draw the pips or the court figure, beneath a banner's index.
 * @type {Drawing}
 */
function bannerBody(rank, suit) {
  const field = { top: 52, bottom: 121, side: 24, size: 1, turn: false };
  return COURTS.includes(rank) ? [court(rank, suit, 43, 1.53)] : pips(rank, suit, field);
}

/**
 * Return the rank and the suit so grouped that each shrinks into its own corner in a close fan.
 * @param {SVGElement} rank
 * @param {SVGElement} suit
 */
function indexBand(rank, suit) {
  return [svg("g", { class: "index" }, rank), svg("g", { class: "index right" }, suit)];
}

/**
 * Return the drawing of a rank's letter. A language's letter that has no drawing is set in type.
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function rankMark(rank, x, y, scale) {
  const letter = rankIndex(rank);
  if (document.getElementById(`rank-${letter}`))
    return sprite(`rank-${letter}`, x, y, scale, { class: "rank" });
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("text", { class: "letter", x: 9, y: 23, transform }, letter);
}

/**
 * Return the suit marks of a card from the ace to the ten, laid out within a field.
 * @param {string} rank
 * @param {string} suit
 * @param {{top: number, bottom: number, side: number, size: number, turn: boolean}} field
 */
function pips(rank, suit, { top, bottom, side, size, turn }) {
  if (rank === "A") return ace(suit, (top + bottom) / 2);
  const [sides, middle] = PIPS[rank];
  const scale = sides.length > 3 ? size * 0.9 : size;
  /**
   * @param {number} x
   * @param {number} depth
   */
  const pip = (x, depth) =>
    sprite(`suit-${suit}`, x, top + depth * (bottom - top), turn && depth > 0.5 ? -scale : scale);
  return [
    ...sides.flatMap((depth) => [pip(50 - side, depth), pip(50 + side, depth)]),
    ...middle.map((depth) => pip(50, depth)),
  ];
}

/**
 * Return an ace's one large pip, within a gilt dial.
 * @param {string} suit
 * @param {number} y
 */
function ace(suit, y) {
  return [sprite("dial", 50, y, 1.02, { class: "gilt" }), sprite(`suit-${suit}`, 50, y, 1.75)];
}

/**
 * Return a jack, a queen or a king as a half figure that holds up its season.
 * @param {string} rank
 * @param {string} suit
 * @param {number} y
 * @param {number} scale
 */
function court(rank, suit, y, scale) {
  return svg(
    "g",
    { transform: `translate(50 ${y}) scale(${scale})` },
    svg("circle", { class: "halo", cy: 25, r: 21 }),
    sprite(`court-${rank}`),
    sprite(`season-${SEASONS[suit]}`, 24, 19.5, 0.56, { class: "token" }),
  );
}

/**
 * Return a court figure and its upside-down twin, joined by a sash.
 * @param {string} rank
 * @param {string} suit
 */
function twoWayCourt(rank, suit) {
  return [
    court(rank, suit, 7, 0.98),
    upsideDown(court(rank, suit, 7, 0.98)),
    svg("rect", { class: "sash", x: 18.5, y: 67.5, width: 63, height: 5, rx: 2.5 }),
    svg("circle", { class: "clasp", cx: 50, cy: 70, r: 6.5 }),
    sprite(`suit-${suit}`, 50, 70, 0.42),
  ];
}

/**
 * Return the parts turned half way round the card's middle.
 * @param {SVGElement[]} parts
 */
function upsideDown(...parts) {
  return svg("g", { transform: "rotate(180 50 70)" }, ...parts);
}
