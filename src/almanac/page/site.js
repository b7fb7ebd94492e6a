/** The page as a static site, with the engine in a worker. The site's builder bundles it. */

import "./appearance.js";
import { catalogue as built, edition, engines, spoken, sprites } from "almanac-build";
import { connectToSite } from "./engine/site.js";
import { language } from "./lib/language.js";
import { pause } from "./lib/patience.js";
import { Signal } from "./lib/signal.js";
import { catalogue } from "./rules/catalogue.js";
import { begin } from "./screens/router.js";
import { checkFolders, liveOnHost } from "./shell/host.js";
import { keepOffline } from "./shell/offline.js";

/** The first moves have the connection to themselves. An engine that is at hand need not wait. */
const HEAD_START_MS = 2000;

const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

// They are relative to the first address, and the address changes as the player goes about.
for (const link of document.querySelectorAll("link:not([rel=stylesheet], [as]), .colophon a")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}

connectToSite(root, edition, engines);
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

begin(sprites).then(async () => {
  checkFolders(root);
  const headStart = pause(HEAD_START_MS);
  keepOffline(root, edition, headStart, new Signal());
});
