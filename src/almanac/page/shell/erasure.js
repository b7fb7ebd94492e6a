/** Telling the player that this browser may erase their games, and pointing to the export. */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { allAttempts } from "../store/known.js";
import { isBegun } from "../store/outcomes.js";
import { isPersistent } from "../store/persistence.js";
import { readNote, writeNote } from "../store/storage.js";

/** Either makes a history worth keeping. */
const [GAMES, WINS] = [10, 3];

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

/** Whether the time has come to warn the player, which it does only once. */
export async function isWarningDue() {
  const games = allAttempts().filter(isBegun);
  const isWorthKeeping =
    games.length >= GAMES || games.filter(({ wins }) => wins.length).length >= WINS;
  return isWorthKeeping && !(await isPersistent()) && readNote("warned") === null;
}

export const noteWarned = () => writeNote("warned", "yes");
