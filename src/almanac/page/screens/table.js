/** The game screen: a game, its board, and all that listens to them. */

/** @import {Signal} from "../lib/signal.js" */
/** @import {Game} from "../play/game.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { byId, fill } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { dealName } from "../lib/words.js";
import { describeTable } from "../play/speech.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { announce } from "../shell/announcer.js";
import { houseRulesLine } from "../shell/house-rules.js";
import { mentioned } from "../shell/notice.js";
import { button } from "../shell/widgets.js";
import { Stage } from "../stage/stage.js";
import { settings, settingsChanged } from "../store/settings.js";
import { controls, heading, homeProgress } from "./bars.js";
import { commandsFor } from "./commands.js";
import { followGame } from "./following.js";
import { greet } from "./greeting.js";
import { advice, extras } from "./parts.js";
import { makePlayable } from "./playable.js";

const noHintsWords = () =>
  t("Hints play to win, and a lesson has its own task. Start again if you are stuck.");

/**
 * Build the game screen for a game or an exercise, show it, and start all that follows the game.
 * @param {Game} game
 * @param {GameInfo} info
 */
export function showTable(game, info) {
  const stage = new Stage(game, info);
  const { exercise, show, draws, resume } = /** @type {Visit} */ (history.state ?? {});
  const real = Boolean(game.attempt.real);
  const commands = commandsFor(stage, Boolean(exercise));
  if (show) stage.resumed.listen(() => offerWayBack(stage));
  makePlayable(stage, commands);

  const { element, felt, strip, board } = stage;
  fill(strip.standing, ...homeProgress(stage));
  if (!exercise)
    onceDue(
      () => settings.liveStatus,
      settingsChanged,
      () => showLiveStatus(stage),
      game.closed,
    );
  fill(
    element,
    heading(stage, commands),
    felt,
    stage.tray,
    strip.element,
    controls(stage, commands),
  );
  element.classList.toggle("uncounted", Boolean(exercise) || real);
  element.classList.toggle("exercising", Boolean(exercise));
  fill(byId("screen"), element);
  board.show(game.table, { still: game.at > 0 });

  mentioned.listen((words) => strip.mention(words), game.closed);
  /** @param {string} name */
  const introduce = (name) =>
    announce(`${info.title}. ${name} ${describeTable(game.table, game.setting)}.`);
  /** @type {typeof extras.use} */
  const withExtras = (action) => extras.use(action, game.closed);
  if (exercise) {
    return withExtras(({ hintsOf, setLesson, setTask }) => {
      if (exercise.kind !== "lesson")
        return introduce(setTask(stage, exercise, hintsOf(stage), commands));
      hintsOf(stage).refusal = noHintsWords();
      introduce(setLesson(stage, exercise, commands));
    });
  }
  const rules = hasHouseRules(info) ? ` ${houseRulesLine(info)}.` : "";
  introduce(`${dealName(game.attempt)}.${rules}`);
  greet(stage);
  followGame(stage);
  const startTutor = () =>
    withExtras(({ hintsOf, listenAsTutor }) => listenAsTutor(stage, hintsOf(stage)));
  // No real card is drawn before the code that asks for it has come.
  if (real) stage.player.beforeNewCard = () => withExtras(commands.deal);
  if (real)
    withExtras(({ hintsOf, followRealTable }) =>
      followRealTable(stage, hintsOf(stage), Boolean(draws)),
    );
  else onceDue(() => settings.tutor, settingsChanged, startTutor, game.closed);
  const watchEnding = () =>
    withExtras(({ keepScore, watchForEnding }) => {
      keepScore(game);
      watchForEnding(stage, commands);
    });
  const isEndingDue = () => Boolean(extras.loaded) || game.isLost || game.position.isWon;
  onceDue(isEndingDue, game.moved, watchEnding, game.closed);
  const first = show ?? resume;
  if (first) commands[first]();
}

/**
 * Run an action once, as soon as a condition holds. The condition is checked now, and whenever
 * `changed` is sent, until `until` aborts.
 * @param {() => boolean} isDue
 * @param {Signal<any>} changed
 * @param {() => unknown} action
 * @param {AbortSignal} until
 */
function onceDue(isDue, changed, action, until) {
  let isDone = false;
  function check() {
    if (isDone || !isDue()) return;
    isDone = true;
    action();
  }
  changed.listen(check, until);
  check();
}

/**
 * Add the live status to the message line, once its part has loaded.
 * @param {Stage} stage
 */
const showLiveStatus = ({ game, strip }) =>
  advice.use(({ liveStatus }) => strip.element.append(...liveStatus(game)), game.closed);

/**
 * Say that the game on the table is from the history, with a button back to the one that was left.
 * @param {Stage} stage
 */
function offerWayBack({ strip }) {
  strip.say(
    t("This game is from your history."),
    button(t("Go back"), () => history.back(), "small"),
  );
}
