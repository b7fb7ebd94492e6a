/** Having the site cached for playing offline, and reloading into a new build when that is safe. */

/** @import {CacheState, FileGroup} from "./workers.js" */

import { connection } from "../engine/connection.js";
import { language, t } from "../lib/language.js";
import { savesData } from "../lib/save-data.js";
import { Backoff, pause } from "../lib/timers.js";
import { movesPlayed } from "../play/game.js";
import { findGame } from "../rules/catalogue.js";
import { hasMadeMoves } from "../store/outcomes.js";
import { navigated, readAddress } from "./navigation.js";
import { mentioned, showNotice } from "./notice.js";
import { checkStillPublished } from "./publication.js";
import { askToCache, firstController, installed, serviceWorkers } from "./workers.js";

/** A player who has made so many moves is worth the download of Python. */
const MOVES_FOR_PYTHON = 30;
/** A browser stops a service worker that has been busy for longer. */
const LONGEST_ANSWER_MS = 300_000;
const LONGEST_PAUSE_MS = 600_000;

/**
 * Register the service worker, and have it cache the page, then the hints, and Python once that is
 * due. Under Save-Data it caches only the page. Also watch the host for a new build.
 * @param {URL} root
 * @param {string} edition
 */
export async function keepOffline(root, edition) {
  if (!serviceWorkers) return;
  const handleState = cacheStateHandler(serviceWorkers, edition);
  /** @type {FileGroup} */
  let part = savesData() ? "page" : "hints";
  const registration = await registerWorker(serviceWorkers, root);
  if (!registration) return;

  let round = 0;
  /**
   * Ask the worker again and again until all that is wanted is cached, or a later call takes over.
   */
  const cacheAll = async () => {
    const own = ++round;
    const backoff = new Backoff(1000, LONGEST_PAUSE_MS);
    while (own === round) {
      const { waiting, active } = registration;
      // A message would wake the worker that is being replaced, and Chromium would then keep it.
      if (waiting || !active) return waiting?.postMessage("take over");
      const game = findGame(readAddress().game)?.standard;
      const request = { part, language: language.code, game };
      const state = await Promise.race([askToCache(active, request), pause(LONGEST_ANSWER_MS)]);
      if (state) handleState(state);
      if (state?.isKept) return;
      await backoff.pause();
    }
  };
  /** Look for a new build, and check that the site is still on its host. */
  const checkHost = () => {
    if (document.hidden || !serviceWorkers?.controller || registration.waiting) return;
    registration.update().catch(() => {}); // With no network there is no upgrade to find.
    checkStillPublished(root, registration);
  };
  whenPythonIsDue().then(() => {
    part = "python";
    cacheAll();
  });
  serviceWorkers.addEventListener("controllerchange", cacheAll);
  registration.addEventListener("updatefound", () =>
    registration.installing?.addEventListener(
      "statechange",
      () => registration.waiting && cacheAll(),
    ),
  );
  document.addEventListener("visibilitychange", checkHost);
  addEventListener("online", () => cacheAll().then(checkHost));
  cacheAll();
  checkHost();
}

/**
 * Return a promise that resolves once the player has made enough moves, has installed the app or
 * has used Python. Under Save-Data it never resolves.
 */
function whenPythonIsDue() {
  return new Promise((resolve) => {
    if (savesData()) return;
    const due = new AbortController();
    const check = () => {
      if (!connection.delay || hasMadeMoves(MOVES_FOR_PYTHON)) due.abort();
    };
    due.signal.onabort = resolve;
    movesPlayed.listen(check, due.signal);
    connection.changed.listen(check, due.signal);
    installed.then(resolve);
    check();
  });
}

/**
 * Register the service worker, and return the registration once it is active. A network failure is
 * retried without end. Return undefined if the browser forbids it.
 * @param {ServiceWorkerContainer} workers
 * @param {URL} root
 */
async function registerWorker(workers, root) {
  const backoff = new Backoff(2000, 60_000);
  while (true) {
    try {
      const registration = await workers.register(new URL("offline.js", root));
      const first = registration?.active ? null : registration?.installing;
      while (first && first.state !== "activated" && first.state !== "redundant")
        await new Promise((resolve) => first.addEventListener("statechange", resolve));
      if (first?.state !== "redundant") return registration;
    } catch (error) {
      if (!(error instanceof TypeError)) return undefined;
    }
    await backoff.pause();
  }
}

/**
 * Return a function that acts on the worker's answers: it says when the site is ready to play
 * offline, and reloads the page once a newer build has taken over.
 * @param {ServiceWorkerContainer} workers
 * @param {string} edition
 */
function cacheStateHandler(workers, edition) {
  let isSuperseded = false;
  let wasPartial = !firstController;

  /** Reload into a newer build, but only on the home page, and not under an open dialog. */
  function reloadIfIdle() {
    if (isSuperseded && !readAddress().game && !document.querySelector("dialog")) location.reload();
  }

  navigated.listen(() => setTimeout(reloadIfIdle));
  return (/** @type {CacheState} */ state) => {
    const ready = t("Ready to play offline.");
    if (state.isWhole) showNotice(ready);
    if (state.isWhole && wasPartial) mentioned.send(ready);
    wasPartial = !state.isWhole;
    isSuperseded = state.edition !== edition && workers.controller !== firstController;
    reloadIfIdle();
  };
}
