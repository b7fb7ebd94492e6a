/** Every game that was played, to go on with, replay or review. */

/** @import {Played} from "../store/outcomes.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { dayName, dayOf } from "../lib/days.js";
import { h } from "../lib/dom.js";
import { endingOf, nameOf } from "../play/accounts.js";
import { addressOf, follow, go } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { historyOf, isUnfinished } from "../store/outcomes.js";

const PAGE = 20;

/** Open a game that is kept. @param {Played} played @param {Visit["show"]} [show] */
export function reopen({ attempt, line }, show) {
  go(addressOf(attempt), { save: attempt.id, line: line?.turns, past: true, show });
}

/** The latest games, and a button for more. @param {GameInfo} info */
export function historyList(info) {
  const games = historyOf(info.name);
  const list = h("ul", { class: "history" });
  const more = button("Earlier games", addPage);
  function addPage() {
    const shown = list.childElementCount;
    list.append(...games.slice(shown, shown + Math.max(PAGE, shown)).map(row));
    more.hidden = list.childElementCount === games.length;
  }
  addPage();
  return games.length ? [h("h3", {}, "History"), list, more] : [];
}

/** @param {Played} played */
function row(played) {
  const { attempt, line, state, playedAt } = played;
  const day = dayName(dayOf(new Date(playedAt)), {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  const link = h("a", { href: addressOf(attempt), onclick: follow }, nameOf(played));
  const actions = line?.turns && [
    isUnfinished(state) && button("Go on", () => reopen(played), "small"),
    button("Replay", () => reopen(played, "replay"), "small"),
    button("Review", () => reopen(played, "review"), "small"),
  ];
  return h(
    "li",
    {},
    h("p", {}, link, h("small", {}, ` ${day}`), h("span", {}, endingOf(played))),
    actions ? h("div", {}, ...actions) : !line && h("small", {}, "Its moves were not kept."),
  );
}
