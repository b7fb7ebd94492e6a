/** The game screen: a game, its board, and all that listens to them. */

/** @import {Signal} from "../lib/signal.js" */
/** @import {Cause, Game} from "../play/game.js" */
/** @import {Voice} from "../sound/voices.js" */
/** @import {GameInfo, Step, Visit} from "../types.js" */

import { Hand } from "../input/hand.js";
import { listenToKeys } from "../input/keyboard.js";
import { PointerInput } from "../input/pointer.js";
import { offerSpreads } from "../input/spread.js";
import { byId, fill } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { dealName } from "../lib/words.js";
import { playable } from "../play/choices.js";
import { describeOutcome, describeStep, describeTable } from "../play/speech.js";
import { isFoundation } from "../rules/moves.js";
import { announce } from "../shell/announcer.js";
import { mentioned } from "../shell/notice.js";
import { button } from "../shell/widgets.js";
import { Stage } from "../stage/stage.js";
import { settings, settingsChanged } from "../store/settings.js";
import { shake } from "../table/motion.js";
import { controls, heading, standing } from "./bars.js";
import { commandsFor } from "./commands.js";
import { followGame } from "./following.js";
import { greet } from "./greeting.js";
import { advice, extras } from "./parts.js";

const noHints = () =>
  t("Hints play to win, and a lesson has its own task. Start again if you are stuck.");

/** @param {Game} game @param {GameInfo} info */
export function showTable(game, info) {
  const stage = new Stage(game, info);
  game.moved.listen((move) => showMove(stage, move));
  const { exercise, show, draws, turn, resume } = /** @type {Visit} */ (history.state ?? {});
  const real = Boolean(game.attempt.real);
  const commands = commandsFor(stage, Boolean(exercise));
  if (show) stage.resumed.listen(() => offerWayBack(stage));
  const hand = new Hand(stage);
  new PointerInput(stage, hand);
  listenToKeys(stage, hand, commands);

  const { element, felt, strip, board } = stage;
  fill(strip.standing, ...standing(stage));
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

  keepFitted(stage);
  showRefusals(stage);
  mentioned.listen((words) => strip.mention(words), game.closed);
  offerSpreads(stage, hand);
  markPlayable(stage);
  /** @param {string} name */
  const introduce = (name) =>
    announce(`${info.title}. ${name} ${describeTable(game.table, game.setting)}.`);
  /** @type {typeof extras.use} */
  const withExtras = (action) => extras.use(action, game.closed);
  if (exercise) {
    return withExtras(({ hintsOf, setLesson, setTask }) => {
      if (exercise.kind !== "lesson")
        return introduce(setTask(stage, exercise, hintsOf(stage), commands));
      hintsOf(stage).refusal = noHints();
      introduce(setLesson(stage, exercise, commands));
    });
  }
  introduce(`${dealName(game.attempt)}.`);
  greet(stage);
  followGame(stage);
  const startTutor = () =>
    withExtras(({ hintsOf, listenAsTutor }) => listenAsTutor(stage, hintsOf(stage)));
  if (real)
    withExtras(({ hintsOf, followRealTable }) =>
      followRealTable(stage, hintsOf(stage), Boolean(draws)),
    );
  else onceDue(() => settings.tutor, settingsChanged, startTutor, game.closed);
  const watchEnding = () => withExtras(({ watchForEnding }) => watchForEnding(stage, commands));
  const isEndingDue = () => Boolean(extras.loaded) || game.isLost || game.position.isWon;
  onceDue(isEndingDue, game.moved, watchEnding, game.closed);
  const first = show ?? resume;
  if (first) commands[first]();
  if (turn !== undefined) withExtras(({ hintsOf, review }) => review(stage, hintsOf(stage), turn));
}

/**
 * Do something once, as soon as a condition holds: now, or when a signal is next sent.
 * @param {() => boolean} isDue
 * @param {Signal<any>} changed
 * @param {() => unknown} action
 * @param {AbortSignal} until
 */
function onceDue(isDue, changed, action, until) {
  let isDone = false;
  function look() {
    if (isDone || !isDue()) return;
    isDone = true;
    action();
  }
  changed.listen(look, until);
  look();
}

/** @param {Voice} voice */
const sound = (voice) => settings.sound && extras.use(({ sound }) => sound(voice));

/** @param {Stage} stage */
const showLiveStatus = ({ game, strip }) =>
  advice.use(({ liveStatus }) => strip.element.append(...liveStatus(game)), game.closed);

/** @param {Stage} stage @param {{cause: Cause, from: number}} move */
function showMove({ game, board, strip }, { cause, from }) {
  const { timeline } = game;
  const made = timeline.steps.slice(from, game.at);
  const isShuffle =
    made.length > 1 &&
    made.slice(1).some((step) => !step.automatic) &&
    made.some((step) => step.target && !isFoundation(step.target));
  if (isShuffle) board.showInTurn(made.map((step) => step.after.table));
  else board.show(game.table, { steps: made });
  board.point(null);
  strip.clear();
  sound(voiceOf(made));
  if (cause === "restart")
    strip.say(
      t("The deal is restarted."),
      button(t("Take it back"), () => game.undo(), "small"),
    );
  if (cause === "jump" || cause === "restart")
    return announce(describeTable(game.table, game.setting));
  const told = (/** @type {number} */ at) =>
    describeStep(timeline.steps[at], timeline.tableAt(at), game.setting);
  if (cause === "undo") return announce(t("Undone: {move}", { move: told(game.at) }));
  const outcome = describeOutcome(made[0], game.table, game.setting);
  announce([...made.map((_, index) => told(from + index)), outcome].join(" "));
}

/** One sound for a gesture, however many moves it has. @param {Step[]} steps */
function voiceOf(steps) {
  if (steps.at(-1)?.after.isWon) return "win";
  return steps.some(({ target }) => target && isFoundation(target)) ? "home" : "card";
}

/** @param {Stage} stage */
function markPlayable({ board, game }) {
  const mark = () => board.markPlayable(board.table === game.table ? playable(game.position) : []);
  board.shown.listen(mark);
  mark();
}

/** @param {Stage} stage */
function keepFitted({ board, game }) {
  const observer = new ResizeObserver(() => board.refit());
  observer.observe(board.element);
  game.closed.addEventListener("abort", () => observer.disconnect());
  settingsChanged.listen(() => board.refit(), game.closed);
}

/** @param {Stage} stage */
function showRefusals({ player, board, strip }) {
  player.refused.listen(({ reason, grip }) => {
    board.point(null);
    strip.say(reason);
    sound("refusal");
    for (const { element } of grip ? board.gripped(grip) : []) shake(element);
  });
}

/** A replay opened from the history ends on its own game, not the one that was left. @param {Stage} stage */
function offerWayBack({ strip }) {
  strip.say(
    t("This game is from your history."),
    button(t("Go back"), () => history.back(), "small"),
  );
}
