/**
 * The page as a server sends it. Hints are made in the browser, and the server answers the other
 * questions.
 */

/** @import {HintFiles} from "./types.js" */

import { connection, hintConnection } from "./engine/connection.js";
import { overHttp } from "./engine/http.js";
import { connect } from "./engine/questions.js";
import { fetchText } from "./lib/fetching.js";
import { language, t } from "./lib/language.js";
import { catalogue } from "./rules/catalogue.js";
import { loadParts, partMissing } from "./screens/parts.js";
import { begin } from "./screens/router.js";
import { showAlert } from "./shell/alerts.js";

const { language: code = "en" } = document.documentElement.dataset;
const FILES = [
  `catalogue.json?language=${code}`,
  "art/deck.svg",
  "art/backs.svg",
  "art/courts.svg",
  "art/icons.svg",
];

/** @type {HintFiles | undefined} */
let hintFiles;

connect(overHttp);
hintConnection.findFiles = async () => {
  hintFiles ??= {
    ...JSON.parse(await fetchText("/assets/hints.json")),
    root: new URL("/", location.href),
    script: "static/hints/worker.js",
  };
  return /** @type {HintFiles} */ (hintFiles);
};
connection.fileMissing.listen(sayFileMissing);
partMissing.listen(sayFileMissing);
Promise.all(FILES.map((name) => fetchText(`/static/${name}`)))
  .then(([games, ...sprites]) => {
    const { spoken, ...rest } = JSON.parse(games);
    Object.assign(language, spoken);
    Object.assign(catalogue, rest);
    return begin(sprites);
  })
  .then(() => loadParts().catch(sayFileMissing))
  .catch(reportError); // The watchdog tells the player.

/** Show a banner which says that a file did not arrive, and that a reload may help. */
function sayFileMissing() {
  const words = t(
    "One of {site}’s files did not arrive. Reload the page to try again; your games are safe.",
    { site: catalogue.site.name },
  );
  showAlert("missing", words);
}
