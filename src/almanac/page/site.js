/** The page as a static site, with the engine in workers. The site's builder bundles it. */

/** @import {Engines} from "./engine/site.js" */

import "./appearance.js";
import { catalogue as built, edition, later, spoken, sprites } from "almanac-build";
import { connection, hintConnection } from "./engine/connection.js";
import { connectToSite } from "./engine/site.js";
import { cacheName } from "./lib/caches.js";
import { byId } from "./lib/dom.js";
import { fetchText } from "./lib/fetching.js";
import { language, t } from "./lib/language.js";
import { loadStyles } from "./lib/styles.js";
import { Backoff, pause } from "./lib/timers.js";
import { catalogue } from "./rules/catalogue.js";
import { advice, companions, extras, homePage, loadParts, partMissing } from "./screens/parts.js";
import { begin } from "./screens/router.js";
import { showAlert } from "./shell/alerts.js";
import { checkFolders, useHostAddresses } from "./shell/folders.js";
import { makeLinksAbsolute } from "./shell/pages.js";
import { lockBuild, reloadIntoNewBuild } from "./shell/upgrading.js";
import { firstController } from "./shell/workers.js";
import { finishConversion } from "./store/attempts.js";

/** On a first visit the later parts wait this long, so that the first moves have the connection. */
const HEAD_START_MS = 2000;

const { dataset } = document.documentElement;
const address = new URL(location.href);
const root = new URL(dataset.root ?? "", address);

/**
 * Return a table of paths with each made into a full URL.
 * @param {Record<string, string>} paths
 * @param {URL} base
 */
const absolutePaths = (paths, base) =>
  Object.fromEntries(Object.entries(paths).map(([key, path]) => [key, new URL(path, base).href]));

/** Return a promise that resolves once no hint is waiting for its download. */
const untilNoHintWaits = () =>
  new Promise((resolve) => {
    const look = () => hintConnection.delay || resolve(undefined);
    hintConnection.changed.listen(look);
    look();
  });

/** @type {Engines} */
let engines;
/** @type {Promise<void> | undefined} */
let companionsLoading;

/**
 * Load the styles, the known deals and the workers' addresses, which the first move does without.
 * They are loaded once, or again after a failure.
 */
function loadCompanions() {
  const facts = () => fetchText(new URL(later.facts, root));
  companionsLoading ??= Promise.all([facts(), loadStyles(new URL(later.styles, root))]).then(
    ([text]) => {
      const { deals, ...rest } = JSON.parse(text);
      catalogue.deals = deals;
      engines = rest.engines;
      finishConversion();
    },
    (error) => {
      companionsLoading = undefined;
      throw error;
    },
  );
  return companionsLoading;
}

makeLinksAbsolute(document, address);
lockBuild(cacheName(root, edition));
companions.load = loadCompanions;
connectToSite(root, edition, async () => ({ ...(await advice.need()), engines }));
useHostAddresses(root);
Object.assign(language, spoken);
Object.assign(catalogue, built, {
  words: absolutePaths(JSON.parse(dataset.languages ?? ""), address),
  practice: absolutePaths(built.practice, root),
  deals: JSON.parse(byId("deals").textContent ?? ""),
});
connection.fileMissing.listen(() => reloadIntoNewBuild(root, edition));
partMissing.listen(() => {
  showAlert("missing", t("That did not arrive. Check the connection, and try again."));
  reloadIntoNewBuild(root, null);
});

/**
 * Show the first screen, then load the later parts, and then have the site cached for offline play.
 */
async function start() {
  const isCached = Boolean(firstController);
  if (isCached) await loadCompanions().catch(() => {});
  await begin(sprites);
  checkFolders(root);
  if (!isCached) await pause(HEAD_START_MS).then(untilNoHintWaits);
  // A part that does not arrive is reported only when the player needs it.
  const backoff = new Backoff(2000, 60_000);
  do {
    await loadParts().catch(() => backoff.pause());
  } while (!(extras.loaded && homePage.loaded));
  extras.loaded.keepOffline(root, edition);
}

start();
