/**
 * Keeping the reader's place through Back and reload. A browser cannot do that itself, since the
 * article may come later, or in another language.
 */

import { byId } from "../lib/dom.js";

/** Whether a position is being restored. Until its article is there, scrolling is not saved. */
let isReturning = false;

/** Return the storage key for the scroll position of this entry of the browser's history. */
const key = () =>
  `almanac-place ${/** @type {any} */ (window).navigation?.currentEntry?.key ?? location.pathname}`;

addEventListener("scroll", () => {
  try {
    if (!isReturning) sessionStorage.setItem(key(), String(scrollY));
  } catch {} // Without storage, Back leads to the table.
});

/** Return how far down this entry of the browser's history was last scrolled. */
export function savedScrollPosition() {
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
export const scrollPositionAtLoad = load?.type === "navigate" ? 0 : savedScrollPosition();

/**
 * Scroll to a place, and again once its article is there, unless the screen has been left by then.
 * @param {number | "article"} place
 * @param {Promise<unknown>} arrival
 * @param {AbortSignal} left
 */
export async function restoreScroll(place, arrival, left) {
  isReturning = true;
  scrollToPlace(place);
  await arrival.finally(() => {
    isReturning = false;
  });
  if (!left.aborted) scrollToPlace(place);
}

/**
 * Scroll to a height in pixels, or to the top of the article.
 * @param {number | "article"} place
 */
export function scrollToPlace(place) {
  byId("article").style.contentVisibility = "visible"; // Out of sight, it has no true height.
  if (place === "article") byId("article").scrollIntoView();
  else scrollTo(0, place);
}
