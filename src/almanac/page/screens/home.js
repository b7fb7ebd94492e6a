/** The home page: the games, how hard each is, and where the player left off. */

/** @import {GameInfo} from "../types.js" */

import { cardPicture } from "../art/card.js";
import { emblem } from "../art/sprites.js";
import { taughtGames } from "../guide/taught.js";
import { onNewDay, today } from "../lib/days.js";
import { byId, fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { catalogue, findGame } from "../rules/catalogue.js";
import { addressOf, follow } from "../shell/navigation.js";
import { toolButton } from "../shell/widgets.js";
import { attemptsChanged } from "../store/attempts.js";
import { allAttempts } from "../store/known.js";
import { isBegun, isLost, statistics, unfinished } from "../store/outcomes.js";
import { extras } from "./parts.js";
import { todaysDeal } from "./today.js";

const hardnesses = () => [
  t("Gentle"),
  t("Moderate"),
  t("Tricky"),
  t("Hard"),
  t("Nearly impossible"),
];

/** @param {AbortSignal} closed */
export function showHome(closed) {
  attemptsChanged.listen(draw, closed);
  onNewDay(draw, closed);
  draw();
}

function draw() {
  const begun = allAttempts().filter(isBegun);
  const last = begun.reduce((a, b) => (a.order > b.order ? a : b), begun[0]);
  const favourite = findGame(last?.game) ?? catalogue.games[0];
  const masthead = h(
    "header",
    { class: "masthead" },
    h("div", { class: "seasons" }, ...[1, 2, 3, 4].map(emblem)),
    h("h1", {}, catalogue.site.name),
    h("p", {}, t("Solitaire for every day of the year")),
  );
  const learn = () => extras.use(({ openCourses }) => openCourses(favourite));
  const showStatistics = () => extras.use(({ openStatistics }) => openStatistics(favourite));
  const showSettings = () => extras.use(({ openSettings }) => openSettings());
  const footer = h(
    "footer",
    {},
    taughtGames().length > 0 && toolButton("hint", t("Learn"), learn, "button"),
    toolButton("statistics", t("Statistics"), showStatistics, "button"),
    toolButton("settings", t("Settings"), showSettings, "button"),
  );
  const games = h("ul", { class: "tiles" }, ...catalogue.games.map(tile));
  fill(byId("screen"), h("div", { class: "home" }, masthead, todaysDeal(), games, footer));
}

/** @param {GameInfo} info */
function tile(info) {
  const { blurb, hardness, cards } = info;
  const totals = statistics(info.name);
  const daily = totals.daysWon.has(today()) ? "check" : "calendar";
  const pips = hardnesses().map((_, index) => h("i", { class: index < hardness && "on" }));
  const showCalendar = () => extras.use(({ openCalendar }) => openCalendar(info));
  const dailyButton = toolButton(daily, t("Daily"), showCalendar, "daily");
  dailyButton.ariaLabel = t("Daily deals of {game}", { game: info.title });
  return h(
    "li",
    { class: "tile" },
    h("div", { class: "hand" }, ...cards.map((card) => cardPicture(card, "classic"))),
    h(
      "div",
      { class: "words" },
      h("h2", {}, h("a", { href: addressOf({ game: info.name }), onclick: follow }, info.title)),
      h("p", { class: "blurb" }, blurb),
      h("p", { class: "hardness" }, h("span", {}, ...pips), hardnesses()[hardness - 1]),
      progress(info, totals),
    ),
    dailyButton,
  );
}

/** @param {GameInfo} info @param {{played: number, won: number}} totals */
function progress({ name, decks }, { played, won }) {
  const games = unfinished(name).filter(({ attempt }) => !attempt.real);
  const own = games.find(({ attempt }) => attempt.counts) ?? games.at(0);
  const parts = { home: own?.line?.home, size: 52 * decks };
  if (own)
    return h(
      "p",
      { class: "progress under-way" },
      own.state === "stuck"
        ? t("No way forward: {home} of {size} home", parts)
        : isLost(own)
          ? t("Lost: {home} of {size} home", parts)
          : t("In progress: {home} of {size} home", parts),
    );
  return played > 0 && h("p", { class: "progress" }, t("Won {won} of {played}", { won, played }));
}
