/** A game's statistics, and its history. */

/** @import {GameInfo} from "../types.js" */

import { catalogue, findGame } from "../api/catalogue.js";
import { fill, h } from "../lib/dom.js";
import { duration, percent } from "../lib/words.js";
import { figures } from "../shell/widgets.js";
import { statistics } from "../store/outcomes.js";
import { openDialog } from "./dialog.js";
import { historyList } from "./history.js";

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
  openDialog("Statistics", select, sheet);
}

/** @param {GameInfo} info */
function figuresOf(info) {
  const { played, won, unaided, streak, bestStreak, bestTime, fewestMoves } = statistics(info.name);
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
    h("p", { class: "note" }, COUNTING),
    ...historyList(info),
  ];
}
