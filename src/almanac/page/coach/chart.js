/** A game as a line, with its falls coloured by their cause, and a slider along it. */

/** @import {Step} from "../types.js" */

import { h, svg } from "../lib/dom.js";

/** A fall smaller than this is within the estimate's noise. */
const NOTABLE = 0.04;

/**
 * Whether the line falls notably on its way to this position.
 * @param {(number | null)[]} values
 * @param {number} at
 */
export const falls = (values, at) => (values[at - 1] ?? 0) - (values[at] ?? 1) >= NOTABLE;

/** Whose doing a change was: the cards', or the player's. @param {Step} step */
export const causeOf = ({ reveals }) => (reveals ? "luck" : "slip");

/**
 * @param {(number | null)[]} values From 0 to 1, one for each position, or null where not known.
 * @param {Step[]} steps
 * @param {number | null} turningPoint
 * @param {(at: number) => void} seek
 */
export function chart(values, steps, turningPoint, seek) {
  const last = values.length - 1;
  const x = (/** @type {number} */ at) => (100 * at) / Math.max(1, last);
  const point = (/** @type {number} */ at) => `${x(at)} ${96 - 92 * (values[at] ?? 0)}`;
  const upright = (/** @type {number} */ at) => `M${x(at)} 0V100`;
  const line = `M${values.flatMap((value, at) => (value === null ? [] : point(at))).join("L")}`;
  const drops = steps.flatMap((step, at) =>
    !falls(values, at + 1)
      ? []
      : svg("path", { class: causeOf(step), d: `M${point(at)}L${point(at + 1)}` }),
  );
  const cursor = svg("path", { class: "cursor" });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area", d: `${line}V100H0Z` }),
    svg("path", { class: "half", d: "M0 50H100" }),
    turningPoint !== null && svg("path", { class: "turning", d: upright(turningPoint) }),
    svg("path", { class: "line", d: line }),
    ...drops,
    cursor,
  );
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": "Move" });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  return {
    element: h("div", { class: "chart" }, drawing, slider),
    /** @param {number} at @param {string} words */
    show(at, words) {
      cursor.setAttribute("d", upright(at));
      slider.valueAsNumber = at;
      slider.ariaValueText = words;
    },
  };
}
