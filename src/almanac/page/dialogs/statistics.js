/** A game's statistics, and its history. */

/** @import {GameInfo} from "../types.js" */

import { h, refill } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { duration, paragraph, percent } from "../lib/words.js";
import { markedPasses, passCount } from "../play/accounts.js";
import { passesOfWins } from "../play/passes.js";
import { catalogue, findGame, hasHouseRules } from "../rules/catalogue.js";
import { openDialog } from "../shell/dialog.js";
import { houseRulesLine, listHouseRules } from "../shell/house-rules.js";
import { houseRuleGamesPlayed } from "../shell/played-games.js";
import { figures } from "../shell/widgets.js";
import { attemptsChanged } from "../store/attempts.js";
import { statistics } from "../store/outcomes.js";
import { historyList } from "./history.js";
import { progressSections } from "./progress.js";

/** Return the note that explains how deals, losses and wins are counted. */
const countingNote = () =>
  t(
    "A deal counts once, as played from its first move, however often you try it. Giving it up for a new deal is a loss and ends the streak. Its first win sets its time and moves.",
  );

/**
 * Open the dialog with the statistics and history of each game, at this one. Each set of house
 * rules that has been played is a game of its own.
 * @param {GameInfo} info
 */
export function openStatistics(info) {
  const played = catalogue.games.flatMap((game) => [game, ...houseRuleGamesPlayed(game)]);
  const games = played.some(({ name }) => name === info.name) ? played : [...played, info];
  const options = games.map((game) =>
    h("option", { value: game.name, selected: game.name === info.name }, titleWithRules(game)),
  );
  const select = h("select", { "aria-label": t("Game") }, ...options);
  const sheet = h("div", { class: "sheet" });
  const draw = () => refill(sheet, ...statisticsSections(findGame(select.value) ?? info));
  draw();
  select.addEventListener("change", draw);
  attemptsChanged.listen(draw, openDialog(t("Statistics"), select, sheet));
}

/**
 * Return a game's title, followed by its house rules if it has any.
 * @param {GameInfo} info
 */
const titleWithRules = (info) =>
  hasHouseRules(info) ? `${info.title} (${listHouseRules(info)})` : info.title;

/**
 * Return the elements that show a game's totals, progress and history.
 * @param {GameInfo} info
 */
function statisticsSections(info) {
  const { played, won, unaided, streak, bestStreak, bestTime, fewestMoves } = statistics(info.name);
  return [
    hasHouseRules(info) && h("p", {}, houseRulesLine(info)),
    figures({
      [t("Played")]: played,
      [t("Won")]: won,
      [t("Win rate")]: played ? percent(won / played) : "–",
      [t("Unaided")]: unaided,
      [t("Streak")]: streak,
      [t("Best streak")]: bestStreak,
      [t("Best time")]: bestTime === null ? "–" : duration(bestTime),
      [t("Fewest moves")]: fewestMoves ?? "–",
    }),
    h("p", { class: "note" }, countingNote()),
    ...winsByPasses(info),
    ...progressSections(info),
    ...historyList(info),
  ];
}

/**
 * Return the elements that count a game's wins by their passes, or nothing if it has no par.
 * @param {GameInfo} info
 */
function winsByPasses(info) {
  const { par } = info;
  if (!par) return [];
  const wins = passesOfWins(info);
  const unknown = wins.filter((passes) => passes === null).length;
  const counts = Array.from({ length: info.passes }, (_, index) => [
    markedPasses(index + 1, par),
    wins.filter((passes) => passes === index + 1).length,
  ]);
  const note = paragraph(
    t(
      "Par is {passes}: our fair player wins at least nine deals in ten within that. Any win counts.",
      {
        passes: passCount(par),
      },
    ),
    unknown > 0 &&
      tn(
        "{count} win is not shown, since its moves were not kept.",
        "{count} wins are not shown, since their moves were not kept.",
        unknown,
      ),
  );
  return [
    h("h3", {}, t("Wins by passes")),
    figures(Object.fromEntries(counts)),
    h("p", { class: "note" }, note),
  ];
}
