/** The page as a server sends it, with the engine on that server. */

import { getFile, overHttp } from "./engine/http.js";
import { connect, getCatalogue } from "./engine/questions.js";
import { begin } from "./screens/router.js";
import { showFailure, watchForTrouble } from "./shell/alerts.js";

const SPRITES = ["deck", "courts", "icons"].map((sheet) => `/static/art/${sheet}.svg`);

connect(overHttp);
watchForTrouble();
Promise.all([getCatalogue(), Promise.all(SPRITES.map(getFile))]).then(
  ([games, sprites]) => begin(games, sprites),
  ({ message }) => showFailure("start", `Almanac cannot start: ${message}.`),
);
