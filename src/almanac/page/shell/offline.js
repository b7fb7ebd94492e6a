/** Having the site kept for playing with no network, and taking up a new build. */

/** @import {Holdings, Part} from "./workers.js" */

import { connection } from "../engine/connection.js";
import { language, t } from "../lib/language.js";
import { Backoff, pause } from "../lib/patience.js";
import { savesData } from "../lib/save-data.js";
import { movesPlayed } from "../play/game.js";
import { hasMadeMoves } from "../store/outcomes.js";
import { navigated, readAddress } from "./navigation.js";
import { mentioned, showNotice } from "./notice.js";
import { checkStillPublished } from "./publication.js";
import { askToKeep, firstController, installed, offlineWorkers } from "./workers.js";

/** A player who has made so many moves is worth the download of Python. */
const MOVES_FOR_PYTHON = 30;
/** A browser stops a service worker that has been busy for longer. */
const LONGEST_ANSWER_MS = 300_000;
const LONGEST_PAUSE_MS = 600_000;

/**
 * Have the page kept, then the hints, and Python once it is due. Under Save-Data, only the page.
 * @param {URL} root
 * @param {string} edition
 */
export async function keepOffline(root, edition) {
  if (!offlineWorkers) return;
  const hear = holdingsListener(offlineWorkers, edition);
  /** @type {Part} */
  let part = savesData() ? "page" : "hints";
  const registration = await registered(offlineWorkers, root);
  if (!registration) return;

  let round = 0;
  /** Ask until all that is wanted is kept, or a later round takes over. */
  const keep = async () => {
    const own = ++round;
    for (
      const backoff = new Backoff(1000, LONGEST_PAUSE_MS);
      own === round;
      await backoff.pause()
    ) {
      const { waiting, active } = registration;
      // A word to a worker that is making way would wake it, and Chromium would then let it stay.
      if (waiting || !active) return waiting?.postMessage("take over");
      const wish = { part, language: language.code, game: readAddress().game };
      const holdings = await Promise.race([askToKeep(active, wish), pause(LONGEST_ANSWER_MS)]);
      if (holdings) hear(holdings);
      if (holdings?.isKept) return;
    }
  };
  const lookAgain = () => {
    if (document.hidden || !offlineWorkers?.controller || registration.waiting) return;
    registration.update().catch(() => {}); // With no network there is no upgrade to find.
    checkStillPublished(root, registration);
  };
  whenPythonIsDue().then(() => {
    part = "python";
    keep();
  });
  offlineWorkers.addEventListener("controllerchange", keep);
  registration.addEventListener("updatefound", () =>
    registration.installing?.addEventListener("statechange", () => registration.waiting && keep()),
  );
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", () => keep().then(lookAgain));
  keep();
  lookAgain();
}

/** Resolves once the player has made enough moves, has installed the app or has used Python. */
function whenPythonIsDue() {
  return new Promise((resolve) => {
    if (savesData()) return;
    const due = new AbortController();
    const look = () => (!connection.delay || hasMadeMoves(MOVES_FOR_PYTHON)) && due.abort();
    due.signal.onabort = resolve;
    movesPlayed.listen(look, due.signal);
    connection.changed.listen(look, due.signal);
    installed.then(resolve);
    look();
  });
}

/**
 * Returns the registration once its worker is at work. It is tried until the network lets it,
 * unless the browser forbids it.
 * @param {ServiceWorkerContainer} workers
 * @param {URL} root
 */
async function registered(workers, root) {
  for (const backoff = new Backoff(2000, 60_000); ; await backoff.pause()) {
    try {
      const registration = await workers.register(new URL("offline.js", root));
      const first = registration?.active ? null : registration?.installing;
      while (first && first.state !== "activated" && first.state !== "redundant")
        await new Promise((resolve) => first.addEventListener("statechange", resolve));
      if (first?.state !== "redundant") return registration;
    } catch (error) {
      if (!(error instanceof TypeError)) return undefined;
    }
  }
}

/** Returns the function that hears what the worker has kept, and of which build. @param {ServiceWorkerContainer} workers @param {string} edition */
function holdingsListener(workers, edition) {
  let isSuperseded = false;
  let wasPartial = !firstController;

  /** Only on the home page, and not under an open dialog. */
  function reloadIfIdle() {
    if (isSuperseded && !readAddress().game && !document.querySelector("dialog")) location.reload();
  }

  navigated.listen(() => setTimeout(reloadIfIdle));
  return (/** @type {Holdings} */ holdings) => {
    const ready = t("Ready to play offline.");
    if (holdings.isWhole) showNotice(ready);
    if (holdings.isWhole && wasPartial) mentioned.send(ready);
    wasPartial = !holdings.isWhole;
    isSuperseded = holdings.edition !== edition && workers.controller !== firstController;
    reloadIfIdle();
  };
}
