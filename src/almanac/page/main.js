/** The page as a server sends it, with the engine on that server. */

import { overHttp } from "./engine/http.js";
import { connect } from "./engine/questions.js";
import { fetchText } from "./lib/fetching.js";
import { language } from "./lib/language.js";
import { catalogue } from "./rules/catalogue.js";
import { begin } from "./screens/router.js";

const { language: code = "en" } = document.documentElement.dataset;
const FILES = [
  `catalogue.json?language=${code}`,
  "art/deck.svg",
  "art/backs.svg",
  "art/courts.svg",
  "art/icons.svg",
];

connect(overHttp);
Promise.all(FILES.map((name) => fetchText(`/static/${name}`)))
  .then(([games, ...sprites]) => {
    const { spoken, ...rest } = JSON.parse(games);
    Object.assign(language, spoken);
    Object.assign(catalogue, rest);
    return begin(sprites);
  })
  .catch(reportError); // The watchman tells the player.
