/** The page as a server sends it, with the engine on that server. */

import { overHttp } from "./engine/http.js";
import { connect } from "./engine/questions.js";
import { fetchText } from "./lib/fetching.js";
import { begin } from "./screens/router.js";

const FILES = ["catalogue.json", "art/deck.svg", "art/courts.svg", "art/icons.svg"];

connect(overHttp);
Promise.all(FILES.map((name) => fetchText(`/static/${name}`)))
  .then(([catalogue, ...sprites]) => begin(JSON.parse(catalogue), sprites))
  .catch(reportError); // The watchman tells the player.
