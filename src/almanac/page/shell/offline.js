/** Playing with no network, and taking up a new build. `site/workers/offline.js` is the other half. */

import { cacheName } from "../lib/caches.js";
import { navigated, readAddress } from "./navigation.js";
import { mentioned, showNotice } from "./notice.js";

const READY = "Ready to play offline.";

/** Missing where the page is not secure, and out of bounds in some frames. */
export const offlineWorkers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();

/** For once the engine has its files, so that none is fetched twice. @param {URL} root */
export async function prepareForOffline(root) {
  const registration = await offlineWorkers
    ?.register(new URL("offline.js", root))
    .catch(() => null);
  // A word to a worker that is making way would wake it, and Chromium would then let it stay.
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else registration?.active?.postMessage("check");
}

/** @param {URL} root @param {string} edition */
export function followUpgrades(root, edition) {
  if (!offlineWorkers) return;
  let [isNews, isSuperseded] = [!offlineWorkers.controller, false];
  const holdForEver = () => new Promise(() => {});
  navigator.locks
    ?.request(cacheName(root, edition), { mode: "shared" }, holdForEver)
    .catch(() => {});

  /** Only on the home page, and not under an open dialog. */
  function reloadIfIdle() {
    if (isSuperseded && !readAddress().game && !document.querySelector("dialog")) location.reload();
  }

  async function lookForUpgrade() {
    const registration = await offlineWorkers?.getRegistration(root);
    if (!document.hidden && registration?.scope === root.href) await registration.update();
  }

  offlineWorkers.addEventListener("controllerchange", () =>
    offlineWorkers.controller?.postMessage("check"),
  );
  offlineWorkers.addEventListener("message", ({ data }) => {
    if (!data?.offline) return;
    showNotice(READY);
    if (isNews) mentioned.send(READY);
    isNews = false;
    isSuperseded = data.edition !== edition && offlineWorkers.controller !== null;
    reloadIfIdle();
  });
  navigated.listen(() => setTimeout(reloadIfIdle));
  document.addEventListener("visibilitychange", () => lookForUpgrade().catch(() => {}));
  lookForUpgrade().catch(() => {}); // With no network there is none to find.
}
