/** The list of played games, each of which can be continued, replayed or reviewed. */

/** @import {Played} from "../store/outcomes.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { dayName, dayOf } from "../lib/days.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { endingOf } from "../play/accounts.js";
import { findGame, hasHouseRules } from "../rules/catalogue.js";
import { followLink, go } from "../shell/navigation.js";
import { houseRuleGamesPlayed, nameWithRules } from "../shell/played-games.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button } from "../shell/widgets.js";
import { historyOf } from "../store/history.js";
import { hasMoves } from "../store/journal.js";
import { isUnfinished, latestFirst } from "../store/outcomes.js";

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
 * was played. A standard game's list also has those that were played with house rules.
 * @param {GameInfo} info
 */
export function historyList(info) {
  const houseGames = hasHouseRules(info) ? [] : houseRuleGamesPlayed(info);
  const games = [info, ...houseGames].flatMap(({ name }) => historyOf(name)).sort(latestFirst);
  const list = h("ul", { class: "history" });
  const more = button(t("Earlier games"), addPage);
  /** Add the next rows to the list: a page, or as many as it has already. */
  function addPage() {
    const shown = list.childElementCount;
    const page = games.slice(shown, shown + Math.max(PAGE_SIZE, shown));
    list.append(...page.map((played) => historyRow(played, info)));
    more.hidden = list.childElementCount === games.length;
  }
  addPage();
  const apart = t(
    "Games with house rules are listed here, but count apart from the figures above.",
  );
  const note = houseGames.length > 0 && h("p", { class: "note" }, apart);
  return games.length ? [h("h3", {}, t("History")), note, list, more] : [];
}

/**
 * Return a played game's row: its name, date and ending, and the buttons that reopen it.
 * @param {Played} played
 * @param {GameInfo} seenFrom The game whose history is listed.
 */
function historyRow(played, seenFrom) {
  const { attempt, line, state, playedAt } = played;
  const canReview = !hasHouseRules(findGame(attempt.game) ?? seenFrom);
  const name = nameWithRules(played, seenFrom);
  const day = dayName(dayOf(new Date(playedAt)), {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  const link = h("a", { href: addressOfGame(played), onclick: followLink }, name);
  const actions = line &&
    hasMoves(line.journal) && [
      isUnfinished(state) && button(t("Go on"), () => reopen(played), "small"),
      button(t("Replay"), () => reopen(played, "replay"), "small"),
      canReview && button(t("Review"), () => reopen(played, "review"), "small"),
    ];
  return h(
    "li",
    {},
    h("p", {}, link, playedAt > 0 && h("small", {}, ` ${day}`), h("span", {}, endingOf(played))),
    actions ? h("div", {}, ...actions) : !line && h("small", {}, t("Its moves were not kept.")),
  );
}
