/** Keeping the game on screen in step with what is stored: its clock, its address, other tabs. */

/** @import {Stage} from "../stage/stage.js" */

import { t } from "../lib/language.js";
import { showAlert } from "../shell/alerts.js";
import { goInstead, outdated } from "../shell/navigation.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button } from "../shell/widgets.js";
import { attemptsChanged } from "../store/attempts.js";
import { findAttempt } from "../store/known.js";
import { isLost, isUnfinished, unfinished } from "../store/outcomes.js";

/** Return the message for a deal that starts afresh because its game was given up. */
const givenUpWords = () =>
  t("You gave up your game of this deal, so it starts afresh. Statistics has that game.");

/**
 * Run a game's clock, keep its address up to date, and follow its moves in other tabs. At the
 * start, mention a game that was given up or left open for this one.
 * @param {Stage} stage
 */
export function followGame(stage) {
  const { game, strip } = stage;
  const { fresh, past, save = "" } = history.state ?? {};
  runClockWhileVisible(stage);
  if (save !== game.attempt.id && findAttempt(save)?.lostAt && !game.isBegun)
    strip.say(givenUpWords());
  else if (!fresh && !past && !game.attempt.real) mentionOtherGame(stage);
  syncAddressAndTabs(stage);
}

/**
 * Run the game's clock only while the page is visible, and no replay or review is open.
 * @param {Stage} stage
 */
function runClockWhileVisible(stage) {
  const { game } = stage;
  const options = { signal: game.closed };
  const attend = () => (document.hidden ? game.pause() : game.attend(!stage.isReplaying));
  document.addEventListener("visibilitychange", attend, options);
  addEventListener("pageshow", attend, options);
  addEventListener("pagehide", () => game.pause(), options);
  game.closed.addEventListener("abort", () => game.pause());
  game.attend(!document.hidden);
}

/**
 * Keep the address and the history's state pointing at the game, and follow the same game as it is
 * played in another tab.
 * @param {Stage} stage
 */
function syncAddressAndTabs(stage) {
  const { game } = stage;
  const { twin, day, past } = history.state ?? {};
  let lines = 0;
  /**
   * Write the game's address, and its attempt and line, into the current history entry. This is not
   * needed after every move, since a line is found by any journal that it came from.
   */
  function updateAddress() {
    lines = game.attempt.lines.length;
    history.replaceState(
      { ...visitTo(game.sitting), twin, day, past: past && !isUnfinished(game.sitting.state) },
      "",
      addressOfGame(game.sitting),
    );
  }
  /**
   * Take up what another tab has stored. If that tab has moved the game on, have the screen made
   * again.
   */
  function catchUp() {
    const isInStep = game.followOtherTab();
    if (!isInStep || game.attempt.lines.length !== lines) updateAddress();
    if (isInStep) game.attend(!document.hidden && !stage.isReplaying);
    else outdated.send();
  }
  attemptsChanged.listen(catchUp, game.closed);
  game.superseded.listen((sitting) =>
    goInstead(addressOfGame(sitting), { ...visitTo(sitting), twin, day, past: true }),
  );
  game.moved.listen(() => {
    const hasParted = game.attempt.lines.length > lines;
    if (hasParted)
      showAlert("tabs", t("This game also moved on in another tab. Both are kept, under New."));
    if (hasParted || game.attempt.real || history.state?.save !== game.attempt.id) updateAddress();
  });
  updateAddress();
}

/**
 * If another game by these rules is unfinished, say that it is kept, with a button back to it.
 * @param {Stage} stage
 */
function mentionOtherGame({ game, info, strip }) {
  if (game.attempt.counts && game.isBegun) return;
  const other = unfinished(info.name).find(
    (played) => played.attempt.id !== game.attempt.id && !played.attempt.real && !isLost(played),
  );
  if (!other) return;
  const resume = () => goInstead(addressOfGame(other), visitTo(other));
  strip.say(
    other.attempt.deal
      ? t("Your unfinished game of deal {number} is kept.", { number: other.attempt.deal })
      : t("Your unfinished game of your own deck is kept."),
    button(t("Go back to it"), resume, "small"),
  );
}
