/** The game screen: a game, its board, and all that listens to them. */

/** @import {Cause, Game} from "../play/game.js" */
/** @import {GameInfo, Visit} from "../types.js" */

import { connection } from "../api/connection.js";
import { liveStatus } from "../coach/status.js";
import { Hand } from "../input/hand.js";
import { listenToKeys } from "../input/keyboard.js";
import { PointerInput } from "../input/pointer.js";
import { offerSpreads } from "../input/spread.js";
import { byId, fill } from "../lib/dom.js";
import { counted, dealName, sentence, theDeal } from "../lib/words.js";
import { isFoundation, playable } from "../play/choices.js";
import { describeOutcome, describeStep, describeTable } from "../play/speech.js";
import { showAlert, showFailure } from "../shell/alerts.js";
import { announce } from "../shell/announcer.js";
import { addressOf, goInstead, outdated } from "../shell/navigation.js";
import { mentioned } from "../shell/notice.js";
import { button } from "../shell/widgets.js";
import { Stage } from "../stage/stage.js";
import { attemptsChanged } from "../store/attempts.js";
import { unfinished } from "../store/outcomes.js";
import { settingsChanged } from "../store/settings.js";
import { shake } from "../table/motion.js";
import { controls, heading, standing } from "./bars.js";
import { commandsFor } from "./commands.js";
import { watchForEnding } from "./ending.js";

const LULL_MS = 300;

/** @param {Game} game @param {GameInfo} info */
export function showTable(game, info) {
  const stage = new Stage(game, info);
  game.moved.listen((move) => showMove(stage, move));
  const commands = commandsFor(stage);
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
  fill(byId("screen"), element);
  document.title = `${info.title}: ${theDeal(game.attempt)} · Almanac`;
  board.show(game.table, { still: game.at > 0 });
  announce(`${info.title}. ${dealName(game.attempt)}. ${describeTable(game.table, game.setting)}.`);

  keepFitted(stage);
  keepTime(game);
  keepSketched(game);
  const { fresh, past, show } = /** @type {Visit} */ (history.state ?? {});
  if (!fresh && !past) mentionOtherGame(stage);
  keepInStep(game);
  showRefusals(stage);
  showDelays(stage);
  mentioned.listen((words) => strip.mention(words), game.closed);
  watchForEnding(stage, commands);
  offerSpreads(stage, hand);
  markPlayable(stage);
  if (show) commands[show]();
}

/** @param {Stage} stage @param {{cause: Cause, from: number}} move */
function showMove({ game, board, strip, player }, { cause, from }) {
  const { steps, tables } = game.timeline;
  const made = steps.slice(from, game.at);
  const isShuffle =
    made.length > 1 &&
    made.slice(1).some((step) => !step.automatic) &&
    !isFoundation(made[0].target);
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

/** In each lull, since a phone may end the page without a word. @param {Game} game */
function keepSketched(game) {
  let timer = 0;
  const sketchSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => game.closed.aborted || game.sketch(), LULL_MS);
  };
  game.moved.listen(sketchSoon);
  game.viewed.listen(sketchSoon);
  sketchSoon();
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

/** Say that a game was put by to open this one. @param {Stage} stage */
function mentionOtherGame({ game, info, strip }) {
  if (game.attempt.counts && game.turns.length) return;
  const other = unfinished(info.name).find(({ attempt }) => attempt.id !== game.attempt.id);
  if (!other) return;
  const resume = () => goInstead(addressOf(other.attempt), { save: other.attempt.id });
  strip.say(
    `Your unfinished game of ${theDeal(other.attempt)} is kept.`,
    button("Go back to it", resume, "small"),
  );
}
