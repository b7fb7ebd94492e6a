/** The words that say how this browser may lose the player's games. */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { isPersistent } from "../store/persistence.js";

const mayErase = () =>
  t("This browser may erase your games, as Safari does after seven days away.");
const appIsApart = () =>
  t("An app added to the home screen starts empty: export here, and import there.");

const framed = () =>
  t("Inside another site’s page, Safari and some other browsers do not keep your games.");

/** @returns {boolean} */
function isInForeignFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** True only in Safari on an iPhone or iPad, outside a home-screen app. */
const isApartFromApp = "standalone" in navigator && !navigator.standalone;

/** The words, which are filled in if they are true of this browser. */
export function erasureNote() {
  const element = h("span");
  isPersistent().then((isSafe) =>
    fill(
      element,
      !isSafe && `${isInForeignFrame() ? framed() : mayErase()} `,
      isApartFromApp && appIsApart(),
    ),
  );
  return element;
}
