/**
 * A review's chart: the game's chance as a curve, with its changes coloured by their cause, and a
 * slider.
 */

/** @import {ChartPoint, Series} from "./chart-series.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { percent } from "../lib/words.js";
import { chanceSeries } from "./chart-series.js";
import { aimName } from "./verdicts.js";

/**
 * Return the chart's `element`, and a function `show` that moves its cursor to a count of moves. If
 * no chance changed much, the chart plots the cards home instead.
 * @param {ReviewedTurn[]} turns
 * @param {number[]} homeShares The share of the cards that is home, at each position.
 * @param {(at: number) => void} onSeek Called when the player moves the slider.
 */
export function createChart(turns, homeShares, onSeek) {
  const last = homeShares.length - 1;
  const allSeries = chanceSeries(turns);
  const [main, second] = allSeries;
  /** @type {ChartPoint[]} */
  const mainPoints = main?.points ?? homeShares.map((share, at) => [at, share]);
  const xOf = (/** @type {number} */ at) => (100 * at) / Math.max(1, last);
  const pathData = (/** @type {ChartPoint[]} */ points) =>
    `M${points.map(([at, value]) => `${xOf(at)} ${96 - 92 * value}`).join("L")}`;
  /** @type {(className: string, points: ChartPoint[]) => SVGPathElement} */
  const path = (className, points) => svg("path", { class: className, d: pathData(points) });
  const causes = allSeries.flatMap(({ costSegments, luckSegments }) => [
    ...costSegments.map((segment) => path("slip", segment)),
    ...luckSegments.map((segment) => path("luck", segment)),
  ]);
  const cursor = svg("path", { class: "cursor" });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${pathData(mainPoints)}V100H0Z` }),
    svg("path", { class: "half", d: "M0 50H100" }),
    path("line", mainPoints),
    second && path("line second", second.points),
    ...causes,
    cursor,
  );
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("Move") });
  slider.addEventListener("input", () => onSeek(slider.valueAsNumber));
  return {
    element: h(
      "figure",
      {},
      axis("up", [1, 0.5, 0].map(percent)),
      h("div", { class: "chart" }, drawing, slider),
      axis("along", [t("The deal"), t("Move {move}", { move: last })]),
      h("figcaption", {}, ...legend(allSeries)),
    ),
    /**
     * Move the cursor and the slider to the position after so many moves.
     * @param {number} at
     */
    show(at) {
      cursor.setAttribute("d", `M${xOf(at)} 0V100`);
      slider.valueAsNumber = at;
      slider.ariaValueText = t("Move {move} of {last}", { move: at, last });
    },
  };
}

/**
 * Return the items of the chart's legend: what each curve and each colour means.
 * @param {Series[]} series
 */
function legend([main, second]) {
  if (!main) return [t("Cards home")];
  return [
    aimName(main.aim),
    second && h("i", { class: "second" }, aimName(second.aim)),
    h("i", { class: "luck" }, t("luck")),
    h("i", { class: "slip" }, t("your play")),
  ];
}

/**
 * Return the labels of one axis as an element, which screen readers skip.
 * @param {"up" | "along"} direction
 * @param {string[]} labels
 */
const axis = (direction, labels) =>
  h(
    "div",
    { class: `axis ${direction}`, "aria-hidden": "true" },
    ...labels.map((label) => h("span", {}, label)),
  );
