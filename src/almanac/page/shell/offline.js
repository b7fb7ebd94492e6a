/** Playing with no network, and taking up a new build. `site/workers/offline.js` is the other half. */

/** @import {Signal} from "../lib/signal.js" */

import { cacheName } from "../lib/caches.js";
import { language, t } from "../lib/language.js";
import { Backoff } from "../lib/patience.js";
import { checkStillPublished } from "./host.js";
import { navigated, readAddress } from "./navigation.js";
import { mentioned, showNotice } from "./notice.js";

const ready = () => t("Ready to play offline.");

/** Missing where the page is not secure, and out of bounds in some frames. */
export const offlineWorkers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

/**
 * The page is kept first, so that it plays offline even if the engine never arrives.
 * @param {URL} root
 * @param {string} edition
 * @param {Promise<unknown>} headStart Nothing is fetched before it is over.
 * @param {Signal} engineCompleted
 */
export async function keepOffline(root, edition, headStart, engineCompleted) {
  if (!offlineWorkers) return;
  let wanted = "page";
  const check = () =>
    offlineWorkers.controller?.postMessage({ keep: wanted, language: language.code });
  holdBuild(cacheName(root, edition));
  followChecks(offlineWorkers, edition);
  offlineWorkers.addEventListener("controllerchange", check);
  const registering = headStart.then(() => registered(offlineWorkers, root));
  const attend = async () => {
    const { waiting, active } = (await registering) ?? {};
    // A word to a worker that is making way would wake it, and Chromium would then let it stay.
    if (waiting) waiting.postMessage("take over");
    else active?.postMessage({ keep: wanted, language: language.code });
  };
  engineCompleted.listen(() => {
    wanted = "all";
    attend();
  });
  const registration = await registering;
  if (!registration) return;
  const lookAgain = () => {
    if (document.hidden || !offlineWorkers.controller || registration.waiting) return;
    registration.update().catch(() => {}); // With no network there is no upgrade to find.
    checkStillPublished(root, registration);
  };
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", () => attend().then(lookAgain));
  lookAgain();
}

/** So that no upgrade deletes this build's files while the page is open. @param {string} name */
function holdBuild(name) {
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/**
 * Once a worker is at work. It is tried until the network lets it, unless the browser forbids it.
 * @param {ServiceWorkerContainer} workers
 * @param {URL} root
 */
async function registered(workers, root) {
  for (const backoff = new Backoff(2000, 60_000); ; await backoff.pause()) {
    try {
      const registration = await workers.register(new URL("offline.js", root));
      const first = registration?.active ? null : registration?.installing;
      if (first) await new Promise((resolve) => first.addEventListener("statechange", resolve));
      if (first?.state !== "redundant") return registration;
    } catch (error) {
      if (!(error instanceof TypeError)) return undefined;
    }
  }
}

/** Hear what the worker has kept, and of which build. @param {ServiceWorkerContainer} workers @param {string} edition */
function followChecks(workers, edition) {
  let [isNews, isSuperseded] = [!workers.controller, false];

  /** Only on the home page, and not under an open dialog. */
  function reloadIfIdle() {
    if (isSuperseded && !readAddress().game && !document.querySelector("dialog")) location.reload();
  }

  workers.addEventListener("message", ({ data }) => {
    if (!data?.edition) return;
    if (data.offline) showNotice(ready());
    if (data.offline && isNews) mentioned.send(ready());
    isNews &&= !data.offline;
    isSuperseded = data.edition !== edition && workers.controller !== null;
    reloadIfIdle();
  });
  navigated.listen(() => setTimeout(reloadIfIdle));
}
