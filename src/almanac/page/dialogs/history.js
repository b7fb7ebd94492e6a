/** Every game that was played, to go on with, replay or review. */

/** @import {Played} from "../store/outcomes.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { dayName, dayOf } from "../lib/days.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { endingOf, nameOf } from "../play/accounts.js";
import { follow, go } from "../shell/navigation.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button } from "../shell/widgets.js";
import { historyOf } from "../store/history.js";
import { hasMoves } from "../store/journal.js";
import { isUnfinished } from "../store/outcomes.js";

const PAGE = 20;

/** Open a game that is kept. @param {Played} played @param {Visit["show"]} [show] */
export function reopen(played, show) {
  go(addressOfGame(played), { ...visitTo(played), past: true, show });
}

/** The latest games, and a button for more. @param {GameInfo} info */
export function historyList(info) {
  const games = historyOf(info.name);
  const list = h("ul", { class: "history" });
  const more = button(t("Earlier games"), addPage);
  function addPage() {
    const shown = list.childElementCount;
    list.append(...games.slice(shown, shown + Math.max(PAGE, shown)).map(row));
    more.hidden = list.childElementCount === games.length;
  }
  addPage();
  return games.length ? [h("h3", {}, t("History")), list, more] : [];
}

/** @param {Played} played */
function row(played) {
  const { line, state, playedAt } = played;
  const day = dayName(dayOf(new Date(playedAt)), {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  const link = h("a", { href: addressOfGame(played), onclick: follow }, nameOf(played));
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
