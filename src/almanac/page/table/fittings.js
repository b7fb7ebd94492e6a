/** What lies on the table besides face-up cards: the stock, the corners' labels, the inlay. */

/** @import {Box, Pile, Place, Setting, Status} from "../types.js" */

import { cardPicture } from "../art/card.js";
import { emblem, icon, suitMark } from "../art/sprites.js";
import { h, svg } from "../lib/dom.js";
import { rankIndex } from "../lib/words.js";
import { centreOf } from "./layout.js";

/** @param {Status} status @param {Setting} setting */
export function stockFace({ stock, draw, pass_number }, { passes }) {
  if (draw === "deal") return [cardPicture(null), h("span", { class: "count" }, String(stock))];
  const left = h("b", {}, `${passes - pass_number} left`);
  const words = draw === "redeal" ? ["Redeal ", left] : ["Spent"];
  return [h("span", { class: "slot" }, icon(draw), h("span", {}, ...words))];
}

/** What an empty place shows. @param {Place} place @param {Setting} setting @param {boolean} seasons */
export function slot({ id, role }, { climb }, seasons) {
  const mark = seasons ? emblem(Number(id.slice(1))) : h("b", {}, rankIndex(climb[0]));
  return h("span", { class: "slot", "aria-hidden": "true" }, role === "foundation" && mark);
}

/** A corner's season, and what it wants next. @param {Place} place @param {Pile} pile */
export function cornerLabel({ id, name }, { wants }) {
  const [rank, suit] = wants ?? "";
  const next = rank ? [rankIndex(rank), suit && suitMark(suit)] : [icon("check")];
  return [
    emblem(Number(id.slice(1))),
    h("span", { class: "name" }, name),
    h("span", { class: `wants suit-${suit ?? "any"}` }, ...next),
  ];
}

/** The outline of a cross, from its two bars. @param {Box[]} bars */
export function inlay([across, down]) {
  const [left, right] = [across.x, across.x + across.width];
  const [top, bottom] = [down.y, down.y + down.height];
  const [x1, x2, y1, y2] = [down.x, down.x + down.width, across.y, across.y + across.height];
  const d = `M${x1} ${top}H${x2}V${y1}H${right}V${y2}H${x2}V${bottom}H${x1}V${y2}H${left}V${y1}H${x1}Z`;
  return svg("path", { d });
}

/** A bowed arrow from one card to another. @param {Box} from @param {Box} to */
export function arrow(from, to) {
  const [start, end] = [centreOf(from), centreOf(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const bow = dx < 0 ? -0.16 : 0.16;
  const bend = { x: start.x + dx / 2 + dy * bow, y: start.y + dy / 2 - dx * bow };
  const heading = Math.atan2(end.y - bend.y, end.x - bend.x);
  const size = Math.max(9, from.width * 0.15);
  const [one, other] = [-0.55, 0.55].map(
    (splay) =>
      `${end.x - size * Math.cos(heading + splay)} ${end.y - size * Math.sin(heading + splay)}`,
  );
  const d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}M${one}L${end.x} ${end.y}L${other}`;
  return [svg("path", { d, class: "edge" }), svg("path", { d })];
}
