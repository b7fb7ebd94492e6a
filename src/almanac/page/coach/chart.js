/** A game's chance as a line, with its changes coloured by their cause, and a slider along it. */

/** @import {Turn} from "../types.js" */

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { percent } from "../lib/words.js";
import { NOTABLE } from "./verdicts.js";

/** @typedef {[number, number]} Mark A count of moves, and a value from 0 to 1. */

/**
 * Where the chance hardly changed, the cards home tell more.
 * @param {Turn[]} turns
 * @param {number[]} home The share of the cards that is home, at each position.
 * @param {(at: number) => void} seek
 */
export function chart(turns, home, seek) {
  const last = home.length - 1;
  /** @type {Mark[][]} */
  const courses = turns.map(({ start, end, chance, cost, luck }) => [
    [start, chance],
    [end - 0.5, chance - cost],
    [end, chance - cost + luck],
  ]);
  const chances = courses.flat().map(([, value]) => value);
  const isOfChance = Math.max(...chances) - Math.min(...chances) >= 2 * NOTABLE;
  /** @type {Mark[]} */
  const marks = isOfChance ? courses.flat() : home.map((share, at) => [at, share]);
  const x = (/** @type {number} */ at) => (100 * at) / Math.max(1, last);
  const through = (/** @type {Mark[]} */ each) =>
    `M${each.map(([at, value]) => `${x(at)} ${96 - 92 * value}`).join("L")}`;
  const causes = (isOfChance ? turns : []).flatMap(({ cost, luck }, index) => [
    cost >= NOTABLE && svg("path", { class: "slip", d: through(courses[index].slice(0, 2)) }),
    Math.abs(luck) >= NOTABLE &&
      svg("path", { class: "luck", d: through(courses[index].slice(1)) }),
  ]);
  const cursor = svg("path", { class: "cursor" });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${through(marks)}V100H0Z` }),
    svg("path", { class: "half", d: "M0 50H100" }),
    svg("path", { class: "line", d: through(marks) }),
    ...causes,
    cursor,
  );
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("Move") });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  const key = isOfChance
    ? [
        t("Chance of winning"),
        h("i", { class: "luck" }, t("luck")),
        h("i", { class: "slip" }, t("your play")),
      ]
    : [t("Cards home")];
  return {
    element: h(
      "figure",
      {},
      axis("up", [1, 0.5, 0].map(percent)),
      h("div", { class: "chart" }, drawing, slider),
      axis("along", [t("The deal"), t("Move {move}", { move: last })]),
      h("figcaption", {}, ...key),
    ),
    /** @param {number} at */
    show(at) {
      cursor.setAttribute("d", `M${x(at)} 0V100`);
      slider.valueAsNumber = at;
      slider.ariaValueText = t("Move {move} of {last}", { move: at, last });
    },
  };
}

/** @param {string} way @param {string[]} labels */
const axis = (way, labels) =>
  h(
    "div",
    { class: `axis ${way}`, "aria-hidden": "true" },
    ...labels.map((label) => h("span", {}, label)),
  );
