/** The page with no screen: its store, its games and its following of other tabs. It is bundled. */

import { connect } from "page/engine/questions.js";
import { openGame } from "page/play/opening.js";
import { catalogue, findGame } from "page/rules/catalogue.js";
import { followGame } from "page/screens/following.js";
import { addressOf, go, navigated, outdated, readAddress } from "page/shell/navigation.js";
import { addressOfGame, visitTo } from "page/shell/visits.js";
import { historyOf } from "page/store/history.js";
import { Progress } from "page/store/journal.js";
import { standAlike } from "page/store/lines.js";
import { loadStore } from "page/store/loading.js";
import { isLost, unfinished } from "page/store/outcomes.js";
import { loadSettings } from "page/store/settings.js";

export { noteLost, saveJudgement } from "page/coach/scoring.js";
export { endingOf, nameOf } from "page/play/accounts.js";
export { normalisedRecord } from "page/play/opening.js";
export { passesOfWins } from "page/play/passes.js";
export { findGame } from "page/rules/catalogue.js";
export { importBackup } from "page/shell/backups.js";
export { isErasureWarningDue, noteErasureWarned } from "page/shell/erasure.js";
export { makeBackup, restore } from "page/store/backup.js";
export { allAttempts } from "page/store/known.js";
export { dailyStreak, statistics } from "page/store/outcomes.js";
export * from "page/store/scores.js";
export { changeSettings, settings } from "page/store/settings.js";
export { troubles } from "page/store/troubles.js";

/** The questions that the page has put to the engine, which never answers. */
export const questions = [];
/** What the present screen has said in its message line. */
export let said = [];
/** The game on the table, if the address names one. */
export let game;
let screen = new AbortController();

/** Close the present game, and open the one that the tab's address names. */
function route() {
  screen.abort("left"); // With no reason, each abort would make a DOMException, which is slow.
  screen = new AbortController();
  said = [];
  const address = readAddress();
  const info = findGame(address.game);
  game = info && openGame(info, address, history.state ?? {}, screen.signal);
  if (game) followGame({ game, info, strip: { say: (words) => said.push(words) } });
}

/** Start the page with this catalogue, as its entry script does. */
export async function begin(games) {
  Object.assign(catalogue, games);
  connect((question) => new Promise(() => questions.push(question)));
  loadSettings();
  await loadStore();
  navigated.listen(route);
  outdated.listen(() => queueMicrotask(route));
  route();
}

/** Go to the address of a record. */
export const open = (record, visit) => go(addressOf(record), visit);

/** Return a row of the history with its moves, whether it is lost, and a function that opens it. */
function rowOf(played) {
  const { moves, at } = new Progress(played.line?.journal);
  const reopen = () => go(addressOfGame(played), { ...visitTo(played), past: true });
  return { ...played, moves, at, reopen, isLost: isLost(played) };
}

/** Return the rows of a game's history. */
export const listed = (name) => historyOf(name).map(rowOf);

/** Return the rows of a game's history, and whatever else the player is offered to go on with. */
export function rows(name) {
  const history = historyOf(name);
  const others = unfinished(name).filter(
    ({ attempt, line }) =>
      !history.some((row) => row.attempt === attempt && row.line && standAlike(row.line, line)),
  );
  return [...history, ...others].map(rowOf);
}
