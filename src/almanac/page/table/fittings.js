/** What lies on the table besides face-up cards: the stock, the corners' labels, the inlay. */

/** @import {Box, Pile, Place, Point, Setting, Status} from "../types.js" */

import { cardBack } from "../art/card.js";
import { emblem, icon, suitMark } from "../art/sprites.js";
import { fitted, h, svg } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { rankIndex } from "../lib/words.js";
import { centreOf, offsetFrom } from "./layout.js";

/**
 * Return what the stock shows: a card's back with room for its numbers, or else Redeal or Spent.
 * @param {Status} status
 * @param {Setting} setting
 * @param {boolean} showsPass
 */
export function stockFace({ draw, pass }, { passes }, showsPass) {
  if (draw === "deal") {
    const marker = showsPass && passes > 1 && h("span", { class: "pass" });
    return [cardBack(), h("span", { class: "count" }), marker];
  }
  const left = h("b", {}, tn("{count} left", "{count} left", passes - pass));
  const words = draw === "redeal" ? [t("Redeal"), " ", left] : [t("Spent")];
  return [h("span", { class: "slot" }, icon(draw), fitted(h("span", {}, ...words)))];
}

/**
 * Return the element that an empty place shows. A foundation's has its season or its first rank.
 * @param {Place} place
 * @param {Setting} setting
 * @param {boolean} seasons
 */
export function slot({ id, role }, { climb }, seasons) {
  const mark = seasons
    ? emblem(Number(id.slice(1)))
    : h("b", { translate: "no" }, rankIndex(climb[0]));
  return h("span", { class: "slot", "aria-hidden": "true" }, role === "foundation" && mark);
}

/**
 * Return the parts of a corner's label: its season, and what it wants next.
 * @param {Place} place
 * @param {Pile} pile
 */
export function cornerLabel({ id, name }, { wants }) {
  const [rank, suit] = wants ?? "";
  const next = rank ? [rankIndex(rank), suit && suitMark(suit)] : [icon("check")];
  return [
    emblem(Number(id.slice(1))),
    fitted(h("span", { class: "name" }, name)),
    h("span", { class: `wants suit-${suit ?? "any"}`, translate: "no" }, ...next),
  ];
}

/**
 * Return the SVG path around a square-cornered outline, with its corners rounded.
 * @param {Point[]} corners
 * @param {number} radius
 */
export function inlay(corners, radius) {
  /** Return the radius, with the sign of this distance, or 0 if there is none. */
  const nudge = (/** @type {number} */ way) => radius * Math.sign(Math.round(way));
  /**
   * Return, for a path, the point one radius from a corner toward another.
   * @param {Point} from
   * @param {Point} to
   */
  const along = (from, to) =>
    [from.x + nudge(to.x - from.x), from.y + nudge(to.y - from.y)].join(" ");
  const bends = corners.map((corner, index) => {
    const [before, after] = [-1, 1].map(
      (by) => corners[(index + by + corners.length) % corners.length],
    );
    return `${along(corner, before)}Q${corner.x} ${corner.y} ${along(corner, after)}`;
  });
  return svg("path", { d: `M${bends.join("L")}Z` });
}

/**
 * Return the SVG paths of a curved arrow from one card to another.
 * @param {Box} from
 * @param {Box} to
 */
export function arrow(from, to) {
  const start = pointToward(from, to);
  const end = pointToward(to, from);
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const bow = dx < 0 ? -0.16 : 0.16;
  const bend = { x: start.x + dx / 2 + dy * bow, y: start.y + dy / 2 - dx * bow };
  const heading = Math.atan2(end.y - bend.y, end.x - bend.x);
  const size = Math.max(9, from.width * 0.15);
  const [one, other] = [-0.55, 0.55].map(
    (splay) =>
      `${end.x - size * Math.cos(heading + splay)} ${end.y - size * Math.sin(heading + splay)}`,
  );
  const tip = `${end.x} ${end.y}`;
  const d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${tip}M${one}L${tip}L${other}`;
  return [svg("path", { d, class: "edge" }), svg("path", { d })];
}

/**
 * Return a point on a card, a little off its middle toward another card.
 * @param {Box} card
 * @param {Box} other
 */
function pointToward(card, other) {
  const middle = centreOf(card);
  const way = offsetFrom(other, card);
  const share = Math.min(0.25, (0.4 * card.width) / Math.hypot(way.x, way.y));
  return { x: middle.x + way.x * share, y: middle.y + way.y * share };
}
