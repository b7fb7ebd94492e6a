/** The words that say how this browser may lose the player's games. */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isPersistent } from "../store/persistence.js";

/** Return the warning that this browser may erase the games. */
const mayEraseWords = () =>
  t("This browser may erase your games, as Safari does after seven days away.");
/** Return the warning that a home-screen app does not share this browser's games. */
const separateAppWords = () =>
  t("An app added to the home screen starts empty: export here, and import there.");

/** Return the warning that games are not kept inside another site's page. */
const framedWords = () =>
  t("Inside another site’s page, Safari and some other browsers do not keep your games.");

/**
 * Return whether the page is inside a frame of another origin.
 * @returns {boolean}
 */
function isInForeignFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** True only in Safari on an iPhone or iPad, outside a home-screen app. */
const isApartFromApp = "standalone" in navigator && !navigator.standalone;

/**
 * Return an element that is filled, a moment later, with the warnings that apply to this browser.
 */
export function erasureNote() {
  const element = h("span");
  isPersistent().then((isSafe) =>
    fill(
      element,
      !isSafe && `${isInForeignFrame() ? framedWords() : mayEraseWords()} `,
      isApartFromApp && separateAppWords(),
    ),
  );
  return element;
}
