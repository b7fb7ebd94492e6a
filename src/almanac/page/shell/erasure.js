/** Telling the player that this browser may erase their games, and pointing to the export. */

import { fill, h } from "../lib/dom.js";
import { isPersistent } from "../store/persistence.js";
import { readNote, writeNote } from "../store/storage.js";
import { downloadBackup } from "./backups.js";
import { button } from "./widgets.js";

const WARNING = "This browser may erase your games, as Safari does after seven days away.";
const APART = "An app added to the home screen starts empty: export here, and import there.";

const FRAMED = "Inside another site’s page, Safari and some other browsers do not keep your games.";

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
    fill(element, !isSafe && `${isInForeignFrame() ? FRAMED : WARNING} `, isApartFromApp && APART),
  );
  return element;
}

/** For when there is something to lose. It is said until the player has acknowledged it, once. */
export function erasureWarning() {
  const element = h("div", { class: "safekeeping", hidden: true });
  const heed = () => {
    writeNote("warned", "yes");
    element.remove();
  };
  const exportNow = () => {
    downloadBackup();
    heed();
  };
  const buttons = [button("Export", exportNow, "small"), button("Got it", heed, "small")];
  fill(element, h("p", {}, erasureNote(), " An export keeps a copy."), ...buttons);
  isPersistent().then((isSafe) => {
    element.hidden = isSafe || readNote("warned") !== null;
  });
  return element;
}
