/** A game's statistics, and its history. */

/** @import {GameInfo} from "../types.js" */

import { h, refill, svg } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { duration, paragraph, percent } from "../lib/words.js";
import { catalogue, findGame } from "../rules/catalogue.js";
import { openDialog } from "../shell/dialog.js";
import { figures } from "../shell/widgets.js";
import { attemptsChanged } from "../store/attempts.js";
import { statistics } from "../store/outcomes.js";
import { scoresOf } from "../store/scores.js";
import { historyList } from "./history.js";

const [MOST_SCORES, LATELY] = [60, 10];
const counting = () =>
  t(
    "A deal counts once, as played from its first move, however often you try it. Giving it up for a new deal is a loss and ends the streak. Its first win sets its time and moves.",
  );

/** @param {GameInfo} info */
export function openStatistics(info) {
  const options = catalogue.games.map(({ name, title }) =>
    h("option", { value: name, selected: name === info.name }, title),
  );
  const select = h("select", { "aria-label": t("Game") }, ...options);
  const sheet = h("div", { class: "sheet" });
  const draw = () => refill(sheet, ...figuresOf(findGame(select.value) ?? info));
  draw();
  select.addEventListener("change", draw);
  attemptsChanged.listen(draw, openDialog(t("Statistics"), select, sheet));
}

/** @param {GameInfo} info */
function figuresOf(info) {
  const { played, won, unaided, streak, bestStreak, bestTime, fewestMoves } = statistics(info.name);
  return [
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
    ...scores(info),
    h("p", { class: "note" }, counting()),
    ...historyList(info),
  ];
}

/** How well each of the latest games was played, oldest first. @param {GameInfo} info */
function scores(info) {
  const all = scoresOf(info.name).slice(-MOST_SCORES);
  if (!all.length) return [];
  const latest = all.slice(-LATELY);
  const mean = Math.round(latest.reduce((sum, score) => sum + score, 0) / latest.length);
  const bars = all.map((score, index) =>
    svg("rect", { x: index + 0.1, y: 99 - score, width: 0.8, height: score + 1 }),
  );
  const attributes = {
    class: "scores",
    viewBox: `0 0 ${Math.max(20, all.length)} 100`,
    preserveAspectRatio: "none",
  };
  return [
    h("h3", {}, t("Score over time")),
    svg(
      "svg",
      {
        ...attributes,
        role: "img",
        "aria-label": t("Scores, oldest first: {scores}", { scores: all.join(", ") }),
      },
      ...bars,
    ),
    h(
      "p",
      { class: "note" },
      paragraph(
        tn(
          "{score} of 100, over {count} recent game.",
          "{score} of 100, over {count} recent games.",
          latest.length,
          { score: mean },
        ),
        t(
          "A game is scored when it ends, or when you review one that you left. Luck plays no part in it.",
        ),
      ),
    ),
  ];
}
