/** The page as a static site, with the engine in a worker. The site's builder bundles it. */

import "./appearance.js";
import { assets, catalogue, edition, sprites } from "almanac-build";
import { connection, setTrouble } from "./engine/connection.js";
import { connect } from "./engine/questions.js";
import { EngineWorker } from "./engine/worker.js";
import { begin } from "./screens/router.js";
import { showFailure, watchForTrouble } from "./shell/alerts.js";
import { liveIn } from "./shell/navigation.js";
import { showLoading } from "./shell/notice.js";
import { followUpgrades, offlineWorkers, prepareForOffline } from "./shell/offline.js";
import { keepSketches } from "./store/sketch.js";

const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const engine = new EngineWorker(new URL(assets["engine.js"].path, root));

// They are relative to the first address, and the address changes as the player goes about.
for (const link of document.querySelectorAll("link:not([rel=stylesheet])")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}

engine.news.listen(({ loaded, total, ready, complete, failure }) => {
  if (total) showLoading({ loaded, total });
  if (ready || failure) showLoading(null);
  if (complete) prepareForOffline(root);
  if (!failure) return;
  const trouble = `Almanac’s engine cannot start: ${failure}.`;
  setTrouble(trouble);
  showFailure("connection", trouble);
});

connection.name = "the engine";
connect(engine.ask);
liveIn(root.pathname);
keepSketches(edition);
watchForTrouble();
followUpgrades(root, edition);

// A first visit to the home page sees it before any large download begins.
if (offlineWorkers?.controller) engine.start();
begin(catalogue, sprites).then(() => setTimeout(() => engine.start(), 100));
