/**
 * Keeping the reader's place through Back and reload. A browser cannot do that itself, since the
 * article may come later, or in another language.
 */

import { byId } from "../lib/dom.js";

/** While a place is waiting for its article, the scrolling that a new screen causes is not noted. */
let isReturning = false;

const key = () =>
  `almanac-place ${/** @type {any} */ (window).navigation?.currentEntry?.key ?? location.pathname}`;

addEventListener("scroll", () => {
  try {
    if (!isReturning) sessionStorage.setItem(key(), String(scrollY));
  } catch {} // Without storage, Back leads to the table.
});

/** Returns how far down this entry of the browser's history was last scrolled. */
export function placeLeft() {
  try {
    return Number(sessionStorage.getItem(key()));
  } catch {
    return 0;
  }
}

const [load] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

/** Where the reader was, if the page was loaded by Back, Forward or a reload. */
export const placeAtLoad = load?.type === "navigate" ? 0 : placeLeft();

/**
 * Scroll to a place, and again once its article is there, unless the screen has been left by then.
 * @param {number | "article"} place
 * @param {Promise<unknown>} arrival
 * @param {AbortSignal} left
 */
export async function returnTo(place, arrival, left) {
  isReturning = true;
  scrollToPlace(place);
  await arrival.finally(() => {
    isReturning = false;
  });
  if (!left.aborted) scrollToPlace(place);
}

/** @param {number | "article"} place */
export function scrollToPlace(place) {
  byId("article").style.contentVisibility = "visible"; // Out of sight, it has no true height.
  if (place === "article") byId("article").scrollIntoView();
  else scrollTo(0, place);
}
