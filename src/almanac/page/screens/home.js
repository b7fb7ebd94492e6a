/** The home page: the games, how hard each is, and where the player left off. */

/** @import {Played} from "../store/outcomes.js" */
/** @import {GameInfo} from "../types.js" */

import { cardPicture } from "../art/card.js";
import { emblem } from "../art/sprites.js";
import { taughtGames } from "../guide/taught.js";
import { onNewDay, today } from "../lib/days.js";
import { byId, fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { catalogue, findGame } from "../rules/catalogue.js";
import { listHouseRules } from "../shell/house-rules.js";
import { addressOf, followLink } from "../shell/navigation.js";
import { latestHouseRules } from "../shell/played-games.js";
import { toolButton } from "../shell/widgets.js";
import { attemptsChanged } from "../store/attempts.js";
import { allAttempts } from "../store/known.js";
import { isBegun, isLost, statistics, unfinished } from "../store/outcomes.js";
import { extras } from "./parts.js";
import { todaysDeal } from "./today.js";

/** Return the names of the five levels of hardness, the easiest first. */
const hardnessNames = () => [
  t("Gentle"),
  t("Moderate"),
  t("Tricky"),
  t("Hard"),
  t("Nearly impossible"),
];

/**
 * Show the home page, and draw it again when a game or the day changes, until `closed` aborts.
 * @param {AbortSignal} closed
 */
export function showHome(closed) {
  attemptsChanged.listen(drawHome, closed);
  onNewDay(drawHome, closed);
  drawHome();
}

/**
 * Fill the screen with the home page: the deal of the day, a tile for each game, and the footer.
 */
function drawHome() {
  const begun = allAttempts().filter(isBegun);
  const last = begun.reduce((a, b) => (a.order > b.order ? a : b), begun[0]);
  const latest = findGame(last?.game) ?? catalogue.games[0];
  const favourite = findGame(latest.standard) ?? latest;
  const masthead = h(
    "header",
    { class: "masthead" },
    h("div", { class: "seasons" }, ...[1, 2, 3, 4].map(emblem)),
    h("h1", {}, catalogue.site.name),
    h("p", {}, t("Solitaire for every day of the year")),
  );
  const learn = () => extras.use(({ openCourses }) => openCourses(favourite));
  const showStatistics = () => extras.use(({ openStatistics }) => openStatistics(latest));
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

/**
 * Return a game's tile: its cards, its link, its hardness, the player's progress and its daily
 * deals.
 * @param {GameInfo} info
 */
function tile(info) {
  const { blurb, hardness, cards } = info;
  const totals = statistics(info.name);
  const daily = totals.daysWon.has(today()) ? "check" : "calendar";
  const pips = hardnessNames().map((_, index) => h("i", { class: index < hardness && "on" }));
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
      h(
        "h2",
        {},
        h("a", { href: addressOf({ game: info.name }), onclick: followLink }, info.title),
      ),
      h("p", { class: "blurb" }, blurb),
      h("p", { class: "hardness" }, h("span", {}, ...pips), hardnessNames()[hardness - 1]),
      progressLine(info, totals),
      houseRulesLink(info),
    ),
    dailyButton,
  );
}

/**
 * Return the line of a tile that tells of an unfinished game, or else of the wins. It is false for
 * a game never played.
 * @param {GameInfo} info
 * @param {{played: number, won: number}} totals
 */
function progressLine({ name, decks }, { played, won }) {
  const games = unfinished(name).filter(({ attempt }) => !attempt.real);
  const own = games.find(({ attempt }) => attempt.counts) ?? games.at(0);
  if (own) return h("p", { class: "progress under-way" }, describeProgress(own, decks));
  return played > 0 && h("p", { class: "progress" }, t("Won {won} of {played}", { won, played }));
}

/**
 * Return the link to the house rules under which a game was last played, or null if there are none.
 * It opens their unfinished deal, or else a new one.
 * @param {GameInfo} info
 */
function houseRulesLink(info) {
  const houseGame = latestHouseRules(info);
  if (!houseGame) return null;
  const href = addressOf({ game: houseGame.name });
  const label = t("Play with house rules: {rules}", { rules: listHouseRules(houseGame) });
  return h("a", { class: "under-way house-game", href, onclick: followLink }, label);
}

/**
 * Return how an unfinished game stands, such as "In progress: 9 of 52 home".
 * @param {Played} played
 * @param {number} decks
 */
function describeProgress(played, decks) {
  const parts = { home: played.line?.home, size: 52 * decks };
  if (played.state === "stuck") return t("No way forward: {home} of {size} home", parts);
  if (isLost(played)) return t("Lost: {home} of {size} home", parts);
  return t("In progress: {home} of {size} home", parts);
}
