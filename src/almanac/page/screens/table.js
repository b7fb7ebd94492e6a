/** The game screen: a game, its board, and all that listens to them. */

/** @import {Cause, Game} from "../play/game.js" */
/** @import {GameInfo, Step, Visit} from "../types.js" */

import { Hints } from "../coach/hints.js";
import { setLesson } from "../coach/lesson.js";
import { review } from "../coach/review.js";
import { liveStatus } from "../coach/status.js";
import { setTask } from "../coach/task.js";
import { listenAsTutor } from "../coach/tutor.js";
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
import { sound } from "../shell/sounds.js";
import { button } from "../shell/widgets.js";
import { Stage } from "../stage/stage.js";
import { settingsChanged } from "../store/settings.js";
import { shake } from "../table/motion.js";
import { controls, heading, standing } from "./bars.js";
import { commandsFor } from "./commands.js";
import { watchForEnding } from "./ending.js";
import { followGame } from "./following.js";
import { greet } from "./greeting.js";
import { followRealTable } from "./real-table.js";

const noHints = () =>
  t("Hints play to win, and a lesson has its own task. Start again if you are stuck.");

/** @param {Game} game @param {GameInfo} info */
export function showTable(game, info) {
  const stage = new Stage(game, info);
  game.moved.listen((move) => showMove(stage, move));
  const { exercise, show, draws, turn } = /** @type {Visit} */ (history.state ?? {});
  const real = Boolean(game.attempt.real);
  const hints = new Hints(stage);
  const commands = commandsFor(stage, hints, Boolean(exercise));
  if (exercise?.kind === "lesson") hints.refusal = noHints();
  if (show) stage.resumed.listen(() => offerWayBack(stage));
  const hand = new Hand(stage);
  new PointerInput(stage, hand);
  listenToKeys(stage, hand, commands);

  const { element, felt, strip, board } = stage;
  fill(strip.standing, ...standing(stage));
  if (!exercise) strip.element.append(...liveStatus(game));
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
  const name = !exercise
    ? `${dealName(game.attempt)}.`
    : exercise.kind === "lesson"
      ? setLesson(stage, exercise, commands)
      : setTask(stage, exercise, hints, commands);
  announce(`${info.title}. ${name} ${describeTable(game.table, game.setting)}.`);
  if (exercise) return;
  greet(stage);
  followGame(stage);
  if (real) followRealTable(stage, hints, Boolean(draws));
  else listenAsTutor(stage, hints);
  watchForEnding(stage, commands);
  if (show) commands[show]();
  if (turn !== undefined) review(stage, hints, turn);
}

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
