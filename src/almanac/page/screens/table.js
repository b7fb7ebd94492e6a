/** The game screen: a game, its board, and all that listens to them. */

/** @import {Cause, Game} from "../play/game.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { setExercise } from "../coach/exercise.js";
import { Hints } from "../coach/hints.js";
import { liveStatus } from "../coach/status.js";
import { listenAsTutor } from "../coach/tutor.js";
import { connection } from "../engine/connection.js";
import { Hand } from "../input/hand.js";
import { listenToKeys } from "../input/keyboard.js";
import { PointerInput } from "../input/pointer.js";
import { offerSpreads } from "../input/spread.js";
import { byId, fill } from "../lib/dom.js";
import { counted, dealName, sentence, theDeal } from "../lib/words.js";
import { isFoundation, playable } from "../play/choices.js";
import { isReal } from "../play/opening.js";
import { describeOutcome, describeStep, describeTable } from "../play/speech.js";
import { showFailure } from "../shell/alerts.js";
import { announce } from "../shell/announcer.js";
import { mentioned } from "../shell/notice.js";
import { button } from "../shell/widgets.js";
import { Stage } from "../stage/stage.js";
import { settingsChanged } from "../store/settings.js";
import { shake } from "../table/motion.js";
import { controls, heading, standing } from "./bars.js";
import { commandsFor } from "./commands.js";
import { watchForEnding } from "./ending.js";
import { keepGame } from "./keeping.js";
import { followRealTable } from "./real-table.js";

const NO_HINTS = "Hints play to win, and a lesson has its own task. Start again if you are stuck.";

/** @param {Game} game @param {GameInfo} info */
export function showTable(game, info) {
  const stage = new Stage(game, info);
  game.moved.listen((move) => showMove(stage, move));
  const { course, show } = /** @type {Visit} */ (history.state ?? {});
  const real = !course && isReal(game.attempt, history.state ?? {});
  const hints = new Hints(stage);
  const commands = commandsFor(stage, hints);
  if (course?.kind === "lesson") commands.hint = () => stage.strip.say(NO_HINTS);
  if (show) stage.resumed.listen(() => offerWayBack(stage));
  const hand = new Hand(stage);
  new PointerInput(stage, hand);
  listenToKeys(stage, hand, commands);

  const { element, felt, strip, board } = stage;
  fill(strip.standing, ...standing(stage));
  strip.element.append(...liveStatus(game));
  fill(
    element,
    heading(stage, commands),
    felt,
    stage.tray,
    strip.element,
    controls(stage, commands),
  );
  element.classList.toggle("uncounted", Boolean(course) || real);
  element.classList.toggle("exercising", Boolean(course));
  fill(byId("screen"), element);
  document.title = `${info.title}: ${theDeal(game.attempt)} · Almanac`;
  board.show(game.table, { still: game.at > 0 });
  announce(`${info.title}. ${dealName(game.attempt)}. ${describeTable(game.table, game.setting)}.`);

  keepFitted(stage);
  showRefusals(stage);
  showDelays(stage);
  mentioned.listen((words) => strip.mention(words), game.closed);
  offerSpreads(stage, hand);
  markPlayable(stage);
  if (course) return setExercise(stage, course, commands);
  if (real) followRealTable(stage, hints);
  else {
    keepGame(stage);
    listenAsTutor(stage, hints);
  }
  watchForEnding(stage, commands);
  if (show) commands[show]();
}

/** @param {Stage} stage @param {{cause: Cause, from: number}} move */
function showMove({ game, board, strip, player }, { cause, from }) {
  const { steps, tables } = game.timeline;
  const made = steps.slice(from, game.at);
  const isShuffle =
    made.length > 1 &&
    made.slice(1).some((step) => !step.automatic) &&
    made.some((step) => step.target && !isFoundation(step.target));
  if (isShuffle) board.showInTurn(tables.slice(from + 1, game.at + 1));
  else board.show(game.table, { steps: made });
  board.point(null);
  strip.clear();
  if (cause === "restart")
    strip.say(
      "The deal is restarted.",
      button("Take it back", () => player.undo(), "small"),
    );
  if (cause === "jump" || cause === "restart")
    return announce(describeTable(game.table, game.setting));
  const told = (/** @type {number} */ at) => describeStep(steps[at], tables[at], game.setting);
  if (cause === "undo") return announce(`Undone: ${told(game.at)}`);
  const outcome = describeOutcome(made[0], game.table, game.setting);
  announce([...made.map((_, index) => told(from + index)), outcome].join(" "));
}

/** @param {Stage} stage */
function markPlayable({ board, game }) {
  const mark = () =>
    board.markPlayable(game.view && board.table === game.table ? playable(game.view) : []);
  board.shown.listen(mark);
  game.viewed.listen(mark);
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
function showRefusals({ game, player, board, strip }) {
  game.failed.listen(({ message }) => showFailure("view", sentence(message)));
  player.refused.listen(({ reason, grip }) => {
    board.point(null);
    strip.say(reason);
    for (const { element } of grip ? board.gripped(grip) : []) shake(element);
  });
}

/** @param {Stage} stage */
function showDelays({ player: { queue }, strip }) {
  let said = "";
  queue.delayed.listen((count) => {
    if (!count) return strip.unsay(said);
    said = `Waiting for ${connection.name}: ${counted(count, "move")} not yet played.`;
    strip.say(said);
  });
  queue.abandoned.listen((count) => {
    const what = count > 1 ? `Your last ${count} moves were` : "That was";
    strip.say(`${what} not played, since ${connection.name} did not answer.`);
  });
}

/** A replay opened from the history ends on its own game, not the one that was left. @param {Stage} stage */
function offerWayBack({ strip }) {
  strip.say(
    "This game is from your history.",
    button("Go back", () => history.back(), "small"),
  );
}
