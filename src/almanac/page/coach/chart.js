/** A game's chance as a line, with its changes coloured by their cause, and a slider along it. */

/** @import {Mark} from "./chart-series.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { percent } from "../lib/words.js";
import { chanceLines } from "./chart-series.js";
import { aimName } from "./verdicts.js";

/**
 * Where no chance changed much, it shows the cards home instead.
 * @param {ReviewedTurn[]} turns
 * @param {number[]} home The share of the cards that is home, at each position.
 * @param {(at: number) => void} seek
 */
export function chart(turns, home, seek) {
  const last = home.length - 1;
  const lines = chanceLines(turns);
  const [main, second] = lines;
  /** @type {Mark[]} */
  const marks = main?.marks ?? home.map((share, at) => [at, share]);
  const x = (/** @type {number} */ at) => (100 * at) / Math.max(1, last);
  const through = (/** @type {Mark[]} */ each) =>
    `M${each.map(([at, value]) => `${x(at)} ${96 - 92 * value}`).join("L")}`;
  const path = (/** @type {string} */ kind, /** @type {Mark[]} */ each) =>
    svg("path", { class: kind, d: through(each) });
  const causes = lines.flatMap(({ slips, lucks }) => [
    ...slips.map((each) => path("slip", each)),
    ...lucks.map((each) => path("luck", each)),
  ]);
  const cursor = svg("path", { class: "cursor" });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${through(marks)}V100H0Z` }),
    svg("path", { class: "half", d: "M0 50H100" }),
    path("line", marks),
    second && path("line second", second.marks),
    ...causes,
    cursor,
  );
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("Move") });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  const key = main
    ? [
        aimName(main.aim),
        second && h("i", { class: "second" }, aimName(second.aim)),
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
