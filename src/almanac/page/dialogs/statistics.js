/** A game's statistics, and its recent deals to play again. */

/** @import {Result} from "../store/formats.js" */
/** @import {GameInfo} from "../types.js" */

import { catalogue, findGame } from "../api/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { dealName, duration, percent } from "../lib/words.js";
import { addressOf, follow } from "../shell/navigation.js";
import { figures } from "../shell/widgets.js";
import { resultsOf } from "../store/results.js";
import { statistics } from "../store/statistics.js";
import { openDialog } from "./dialog.js";

const RECENT = 12;
const COUNTING =
  "A deal counts once, as played from its first move, however often you try it. Giving it up for a new deal is a loss and ends the streak. Its first win sets its time and moves.";

/** @param {GameInfo} info */
export function openStatistics(info) {
  const options = catalogue.games.map(({ name, title }) =>
    h("option", { value: name, selected: name === info.name }, title),
  );
  const select = h("select", { "aria-label": "Game" }, ...options);
  const sheet = h("div", { class: "sheet" }, ...figuresOf(info));
  select.addEventListener("change", () =>
    fill(sheet, ...figuresOf(findGame(select.value) ?? info)),
  );
  openDialog("Statistics", select, sheet, h("p", { class: "note" }, COUNTING));
}

/** @param {GameInfo} info */
function figuresOf({ name }) {
  const results = resultsOf(name);
  const { played, won, unaided, streak, bestStreak, bestTime, fewestMoves } = statistics(results);
  return [
    figures({
      Played: played,
      Won: won,
      "Win rate": played ? percent(won / played) : "–",
      Unaided: unaided,
      Streak: streak,
      "Best streak": bestStreak,
      "Best time": bestTime === null ? "–" : duration(bestTime),
      "Fewest moves": fewestMoves ?? "–",
    }),
    played > 0 && h("h3", {}, "Recent deals"),
    played > 0 && h("ul", { class: "recent" }, ...results.slice(0, RECENT).map(recent)),
  ];
}

/** @param {Result} result */
function recent(result) {
  const link = h("a", { href: addressOf(result), onclick: follow }, dealName(result));
  return h("li", {}, link, h("span", {}, outcomeOf(result)));
}

/** @param {Result} result */
function outcomeOf({ win, lostAt, undid, hinted }) {
  if (!win) return lostAt ? "Given up" : "Unfinished";
  const helps = [hinted && "hints", undid && "undo"].filter(Boolean).join(" and ");
  return `Won in ${duration(win.elapsed)}${helps && `, with ${helps}`}`;
}
