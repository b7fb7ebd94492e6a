/** Start the page, and show whatever the address asks for. */

import { findGame, loadCatalogue } from "./api/catalogue.js";
import { Refused } from "./api/http.js";
import { getFile } from "./api/routes.js";
import { loadSprites } from "./art/sprites.js";
import { closeDialog } from "./dialogs/dialog.js";
import { byId } from "./lib/dom.js";
import { openGame } from "./play/opening.js";
import { showHome } from "./screens/home.js";
import { showTable } from "./screens/table.js";
import { clearAlert, showAlert, watchForTrouble } from "./shell/alerts.js";
import { goInstead, navigated, readAddress } from "./shell/navigation.js";
import { button } from "./shell/widgets.js";

let screen = new AbortController();

/** The old screen stays in sight, but out of reach, until the new one is ready. */
async function route() {
  screen.abort();
  screen = new AbortController();
  const { signal } = screen;
  closeDialog();
  clearAlert("link");
  byId("screen").inert = true;
  try {
    await show(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refused)) throw error;
    goInstead("/");
    showAlert("link", `That link cannot be opened: ${error.message}.`);
  }
}

/** @param {AbortSignal} closed */
async function show(closed) {
  const address = readAddress();
  const info = findGame(address.game);
  if (address.game && !info)
    throw new Refused(`there is no game called “${address.game.slice(0, 40)}”`, 404);
  const game = info && (await openGame(info, address, history.state ?? {}, closed));
  byId("screen").inert = false;
  byId("screen").focus({ preventScroll: true });
  if (game) showTable(game, info);
  else showHome();
}

watchForTrouble();
navigated.listen(route);
Promise.all([loadCatalogue(), loadSprites(getFile)]).then(route, ({ message }) =>
  showAlert(
    "start",
    `Almanac cannot start: ${message}.`,
    button("Reload", () => location.reload(), "small"),
  ),
);
