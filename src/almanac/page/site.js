/** The page as a static site, with the engine in a worker. The site's builder bundles it. */

import "./appearance.js";
import { assets, catalogue as built, edition, spoken, sprites } from "almanac-build";
import { connect } from "./engine/questions.js";
import { EngineWorker } from "./engine/worker.js";
import { language } from "./lib/language.js";
import { pause } from "./lib/patience.js";
import { savesData } from "./lib/save-data.js";
import { catalogue } from "./rules/catalogue.js";
import { begin } from "./screens/router.js";
import { checkFolders, liveOnHost } from "./shell/host.js";
import { navigated, readAddress } from "./shell/navigation.js";
import { keepOffline, offlineWorkers } from "./shell/offline.js";

/** The first moves have the connection to themselves. An engine that is at hand need not wait. */
const HEAD_START_MS = 2000;

const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const engine = new EngineWorker(new URL(assets["engine.js"].path, root));

// They are relative to the first address, and the address changes as the player goes about.
for (const link of document.querySelectorAll("link:not([rel=stylesheet], [as]), .colophon a")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}

connect(engine.ask);
liveOnHost(root);
Object.assign(language, spoken);
Object.assign(catalogue, built, { words: {} });
for (const [code, path] of Object.entries(
  JSON.parse(document.documentElement.dataset.languages ?? ""),
)) {
  catalogue.words[code] = new URL(path, location.href).href;
}
for (const [game, path] of Object.entries(catalogue.practice)) {
  catalogue.practice[game] = new URL(path, root).href;
}
const favourGame = () => engine.favour(readAddress().game || catalogue.games[0].name);
navigated.listen(favourGame);
favourGame();

begin(sprites).then(async () => {
  checkFolders(root);
  const headStart = pause(HEAD_START_MS);
  keepOffline(root, edition, headStart, engine.completed);
  if (!offlineWorkers?.controller) await headStart;
  if (!savesData()) engine.start();
});
