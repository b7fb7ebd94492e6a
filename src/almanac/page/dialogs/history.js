/** The list of played games, each of which can be continued, replayed or reviewed. */

/** @import {Played} from "../store/outcomes.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { dayName, dayOf } from "../lib/days.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { endingOf, nameOf } from "../play/accounts.js";
import { followLink, go } from "../shell/navigation.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button } from "../shell/widgets.js";
import { historyOf } from "../store/history.js";
import { hasMoves } from "../store/journal.js";
import { isUnfinished } from "../store/outcomes.js";

const PAGE_SIZE = 20;

/**
 * Open a stored game, even one that is over, and perhaps begin with its replay or its review.
 * @param {Played} played
 * @param {Visit["show"]} [show]
 */
export function reopen(played, show) {
  go(addressOfGame(played), { ...visitTo(played), past: true, show });
}

/**
 * Return the heading, the list of a game's latest plays and a button for more, or nothing if none
 * was played.
 * @param {GameInfo} info
 */
export function historyList(info) {
  const games = historyOf(info.name);
  const list = h("ul", { class: "history" });
  const more = button(t("Earlier games"), addPage);
  /** Add the next rows to the list: a page, or as many as it has already. */
  function addPage() {
    const shown = list.childElementCount;
    list.append(...games.slice(shown, shown + Math.max(PAGE_SIZE, shown)).map(historyRow));
    more.hidden = list.childElementCount === games.length;
  }
  addPage();
  return games.length ? [h("h3", {}, t("History")), list, more] : [];
}

/**
 * Return a played game's row: its name, date and ending, and the buttons that reopen it.
 * @param {Played} played
 */
function historyRow(played) {
  const { line, state, playedAt } = played;
  const day = dayName(dayOf(new Date(playedAt)), {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  const link = h("a", { href: addressOfGame(played), onclick: followLink }, nameOf(played));
  const actions = line &&
    hasMoves(line.journal) && [
      isUnfinished(state) && button(t("Go on"), () => reopen(played), "small"),
      button(t("Replay"), () => reopen(played, "replay"), "small"),
      button(t("Review"), () => reopen(played, "review"), "small"),
    ];
  return h(
    "li",
    {},
    h("p", {}, link, playedAt > 0 && h("small", {}, ` ${day}`), h("span", {}, endingOf(played))),
    actions ? h("div", {}, ...actions) : !line && h("small", {}, t("Its moves were not kept.")),
  );
}
