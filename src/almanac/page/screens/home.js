/** The home page: the games, how hard each is, and where the player left off. */

/** @import {GameInfo} from "../types.js" */

import { catalogue } from "../api/catalogue.js";
import { cardPicture } from "../art/card.js";
import { emblem } from "../art/sprites.js";
import { openCalendar } from "../dialogs/calendar.js";
import { openSettings } from "../dialogs/settings.js";
import { openStatistics } from "../dialogs/statistics.js";
import { aboutGame, HARDNESS } from "../guide/games.js";
import { dayName, today } from "../lib/days.js";
import { byId, fill, h } from "../lib/dom.js";
import { addressOf, follow } from "../shell/navigation.js";
import { erasureWarning } from "../shell/safekeeping.js";
import { toolButton } from "../shell/widgets.js";
import { resultsOf } from "../store/results.js";
import { unfinished } from "../store/saves.js";
import { daysWon, statistics } from "../store/statistics.js";

export function showHome() {
  const date = dayName(today(), {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  const masthead = h(
    "header",
    { class: "masthead" },
    h("div", { class: "seasons" }, ...[1, 2, 3, 4].map(emblem)),
    h("h1", {}, "Almanac"),
    h("p", {}, h("span", {}, "Games of patience for "), date),
  );
  const footer = h(
    "footer",
    {},
    toolButton("statistics", "Statistics", () => openStatistics(catalogue.games[0]), "button"),
    toolButton("settings", "Settings", openSettings, "button"),
  );
  const games = h("ul", { class: "tiles" }, ...catalogue.games.map(tile));
  const warning = catalogue.games.some(({ name }) => resultsOf(name).length) && erasureWarning();
  fill(byId("screen"), h("div", { class: "home" }, masthead, games, warning, footer));
  document.title = "Almanac: games of patience";
}

/** @param {GameInfo} info */
function tile(info) {
  const { blurb, hardness, cards } = aboutGame(info);
  const results = resultsOf(info.name);
  const daily = daysWon(results).has(today()) ? "check" : "calendar";
  const pips = HARDNESS.slice(1).map((_, index) => h("i", { class: index < hardness && "on" }));
  const dailyButton = toolButton(daily, "Daily", () => openCalendar(info), "daily");
  dailyButton.ariaLabel = `Daily deals of ${info.title}`;
  return h(
    "li",
    { class: "tile" },
    h("div", { class: "hand" }, ...cards.map((card) => cardPicture(card, "classic"))),
    h(
      "div",
      { class: "words" },
      h("h2", {}, h("a", { href: addressOf({ game: info.name }), onclick: follow }, info.title)),
      h("p", { class: "blurb" }, blurb),
      h("p", { class: "hardness" }, h("span", {}, ...pips), HARDNESS[hardness]),
      progress(info, statistics(results)),
    ),
    dailyButton,
  );
}

/** @param {GameInfo} info @param {{played: number, won: number}} totals */
function progress({ name, decks }, { played, won }) {
  const [save] = unfinished(name);
  if (save)
    return h(
      "p",
      { class: "progress under-way" },
      `In progress: ${save.home} of ${52 * decks} home`,
    );
  return played > 0 && h("p", { class: "progress" }, `Won ${won} of ${played}`);
}
