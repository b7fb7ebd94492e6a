/** The game screen: a game, its board, and all that listens to them. */

/** @import {Signal} from "../lib/signal.js" */
/** @import {Game} from "../play/game.js" */
/** @import {Commands, Exercise, GameInfo, Visit} from "../types.js" */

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

/** Return the reason why a lesson gives no hints. */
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
  const commands = commandsFor(stage, Boolean(exercise));
  if (show) stage.resumed.listen(() => offerWayBack(stage));
  makePlayable(stage, commands);
  mountStage(stage, commands, Boolean(exercise));
  mentioned.listen((words) => stage.strip.mention(words), game.closed);
  if (exercise) return startExercise(stage, commands, exercise);

  const rules = hasHouseRules(info) ? ` ${houseRulesLine(info)}.` : "";
  announceTable(stage, `${dealName(game.attempt)}.${rules}`);
  greet(stage);
  followGame(stage);
  startLiveStatusWhenOn(stage);
  if (game.attempt.real) startRealTable(stage, commands, Boolean(draws));
  else startTutorWhenOn(stage);
  startEndingWhenDue(stage, commands);
  const first = show ?? resume;
  if (first) commands[first]();
}

/**
 * Put a stage on the screen, with its heading and its controls around the table.
 * @param {Stage} stage
 * @param {Commands} commands
 * @param {boolean} isExercise
 */
function mountStage(stage, commands, isExercise) {
  const { game, element, felt, tray, strip, board } = stage;
  fill(strip.standing, ...homeProgress(stage));
  fill(element, heading(stage, commands), felt, tray, strip.element, controls(stage, commands));
  element.classList.toggle("uncounted", isExercise || Boolean(game.attempt.real));
  element.classList.toggle("exercising", isExercise);
  fill(byId("screen"), element);
  board.show(game.table, { still: game.at > 0 });
}

/**
 * Have a screen reader speak the game's title, an introduction, and then the whole table.
 * @param {Stage} stage
 * @param {string} introduction
 */
const announceTable = ({ game, info }, introduction) =>
  announce(`${info.title}. ${introduction} ${describeTable(game.table, game.setting)}.`);

/**
 * Set a lesson or a practice position on the stage, once its part has loaded.
 * @param {Stage} stage
 * @param {Commands} commands
 * @param {Exercise} exercise
 */
function startExercise(stage, commands, exercise) {
  extras.use(({ hintsOf, startLesson, startPracticeTask }) => {
    if (exercise.kind !== "lesson")
      return announceTable(stage, startPracticeTask(stage, exercise, hintsOf(stage), commands));
    hintsOf(stage).refusal = noHintsWords();
    announceTable(stage, startLesson(stage, exercise, commands));
  }, stage.game.closed);
}

/**
 * Start asking for real cards, once that part has loaded. A draw waits until then.
 * @param {Stage} stage
 * @param {Commands} commands
 * @param {boolean} draws Whether to begin with a draw, whose cards have just been entered.
 */
function startRealTable(stage, commands, draws) {
  const { closed } = stage.game;
  stage.player.beforeNewCard = () => extras.use(commands.deal, closed);
  extras.use(
    ({ hintsOf, followRealTable }) => followRealTable(stage, hintsOf(stage), draws),
    closed,
  );
}

/**
 * Start the tutor as soon as its setting is on.
 * @param {Stage} stage
 */
function startTutorWhenOn(stage) {
  const { closed } = stage.game;
  const start = () =>
    extras.use(({ hintsOf, installTutor }) => installTutor(stage, hintsOf(stage)), closed);
  onceDue(() => settings.tutor, settingsChanged, start, closed);
}

/**
 * Add the live status to the message line as soon as its setting is on.
 * @param {Stage} stage
 */
function startLiveStatusWhenOn({ game, strip }) {
  const start = () =>
    advice.use(({ liveStatus }) => strip.element.append(...liveStatus(game)), game.closed);
  onceDue(() => settings.liveStatus, settingsChanged, start, game.closed);
}

/**
 * Start scoring the game and showing its ending, once their part has loaded or the game is over.
 * @param {Stage} stage
 * @param {Commands} commands
 */
function startEndingWhenDue(stage, commands) {
  const { game } = stage;
  const isDue = () => Boolean(extras.loaded) || game.isLost || game.position.isWon;
  const start = () =>
    extras.use(({ keepScore, watchForEnding }) => {
      keepScore(game);
      watchForEnding(stage, commands);
    }, game.closed);
  onceDue(isDue, game.moved, start, game.closed);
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
 * Say that the game on the table is from the history, with a button back to the one that was left.
 * @param {Stage} stage
 */
function offerWayBack({ strip }) {
  strip.say(
    t("This game is from your history."),
    button(t("Go back"), () => history.back(), "small"),
  );
}
