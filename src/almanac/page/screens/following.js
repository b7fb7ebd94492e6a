/** Keeping the game on the screen in step with what is stored: its clock, its address, other tabs. */

/** @import {Game} from "../play/game.js" */
/** @import {Stage} from "../stage/stage.js" */

import { getJudgement } from "../engine/questions.js";
import { theDeal } from "../lib/words.js";
import { showAlert } from "../shell/alerts.js";
import { addressOf, goInstead, outdated } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { attemptsChanged } from "../store/attempts.js";
import { unfinished } from "../store/outcomes.js";

/** @param {Stage} stage */
export function keepGame(stage) {
  const [{ game }, { fresh, past }] = [stage, history.state ?? {}];
  keepTime(game);
  keepScore(game);
  if (!fresh && !past) mentionOtherGame(stage);
  keepInStep(game);
}

/** A game that has ended is judged unseen, for the statistics. @param {Game} game */
function keepScore(game) {
  async function score() {
    const { attempt, table, isLost, sitting, record, closed } = game;
    if (!attempt.counts || attempt.score !== undefined || !(table.status.won || isLost)) return;
    const judgement = await getJudgement(record, { signal: closed, isUnbidden: true }).catch(
      () => null,
    );
    if (judgement && game.table === table) sitting.note({ score: judgement.score });
  }
  game.moved.listen(score);
  score();
}

/** The clock stops while the game is out of sight. @param {Game} game */
function keepTime(game) {
  const options = { signal: game.closed };
  const attend = () => (document.hidden ? game.pause() : game.attend(true));
  document.addEventListener("visibilitychange", attend, options);
  addEventListener("pageshow", attend, options);
  addEventListener("pagehide", () => game.pause(), options);
  game.closed.addEventListener("abort", () => game.pause());
  game.attend(!document.hidden);
}

/** Keep the address true, and follow the same game as it is played in another tab. @param {Game} game */
function keepInStep(game) {
  const { twin, day, past, line } = history.state ?? {};
  const remember = () =>
    history.replaceState(
      { save: game.attempt.id, twin, day, past, line },
      "",
      addressOf(game.attempt),
    );
  const follow = () => (game.followOtherTab() ? game.attend(!document.hidden) : outdated.send());
  attemptsChanged.listen(follow, game.closed);
  addEventListener("pageshow", follow, { signal: game.closed });
  game.superseded.listen((save) =>
    goInstead(addressOf(game.attempt), { save, twin, day, past: true }),
  );
  let lines = game.attempt.lines.length;
  game.moved.listen(() => {
    if (history.state?.save !== game.attempt.id) remember();
    if (game.attempt.lines.length > lines) {
      showAlert("tabs", "This game also moved on in another tab. Both are kept, under New.");
    }
    lines = game.attempt.lines.length;
  });
  remember();
}

/** Say that a game was put by to open this one. @param {Stage} stage */
function mentionOtherGame({ game, info, strip }) {
  if (game.attempt.counts && game.gestures.length) return;
  const other = unfinished(info.name).find(({ attempt }) => attempt.id !== game.attempt.id);
  if (!other) return;
  const resume = () => goInstead(addressOf(other.attempt), { save: other.attempt.id });
  strip.say(
    `Your unfinished game of ${theDeal(other.attempt)} is kept.`,
    button("Go back to it", resume, "small"),
  );
}
