/** Showing whatever the address asks for. */

/** @import {GameRecord} from "../types.js" */

import { addSprites } from "../art/sprites.js";
import { Refused } from "../engine/connection.js";
import { byId } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { openGame, spelledPlainly } from "../play/opening.js";
import { findGame } from "../rules/catalogue.js";
import { RuleError } from "../rules/errors.js";
import { clearAlert, showAlert } from "../shell/alerts.js";
import { isReading, showArticle } from "../shell/article.js";
import { watchStorage } from "../shell/backups.js";
import { closeDialog } from "../shell/dialog.js";
import { addressOf, goInstead, navigated, outdated, readAddress } from "../shell/navigation.js";
import { showNotice } from "../shell/notice.js";
import { stopStrayPresses } from "../shell/strays.js";
import { waiting } from "../shell/waiting.js";
import { loadStore } from "../store/loading.js";
import { showHome } from "./home.js";
import { showTable } from "./table.js";

let screen = new AbortController();

/** Once the catalogue is filled in. @param {string[]} sprites */
export async function begin(sprites) {
  dispatchEvent(new Event("begun"));
  document.documentElement.lang = language.code;
  byId("announcer").ariaLabel = t("Moves");
  watchStorage();
  stopStrayPresses();
  history.scrollRestoration = "manual";
  addSprites(sprites);
  await loadStore();
  navigated.listen(() => route());
  outdated.listen(() => route(true));
  return route();
}

/** The old screen stays in sight, but out of reach, until the new one is ready. A dialog stays open if it was not the player who asked. */
async function route(isUnbidden = false) {
  screen.abort();
  screen = new AbortController();
  const { signal } = screen;
  if (!isUnbidden) closeDialog();
  if (!isUnbidden) scrollTo(0, 0);
  clearAlert("link");
  byId("screen").inert = true;
  try {
    await show(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refused || error instanceof RuleError)) throw error;
    goInstead(addressOf());
    showAlert("link", t("That link cannot be opened: {cause}.", { cause: error.message }));
  }
}

/** @param {AbortSignal} closed */
async function show(closed) {
  const address = readAddress();
  const info = findGame(address.game);
  if (address.game && !info)
    throw new RuleError(t("there is no game called “{name}”", { name: address.game.slice(0, 40) }));
  const game = info && openGame(info, await read(address, closed), history.state ?? {}, closed);
  byId("screen").inert = false;
  if ((window === top || document.hasFocus()) && !isReading())
    byId("screen").focus({ preventScroll: true });
  document.documentElement.classList.toggle("at-table", Boolean(game));
  if (game) showTable(game, info);
  else showHome(closed);
  showArticle(game ? info.name : "home");
}

/** @param {GameRecord} address @param {AbortSignal} closed */
async function read(address, closed) {
  const words = waiting(t("Reading the link…"));
  const timer = setTimeout(() => showNotice(words));
  try {
    const record = await spelledPlainly(address, closed);
    closed.throwIfAborted();
    return record;
  } finally {
    clearTimeout(timer);
    words.remove();
  }
}
