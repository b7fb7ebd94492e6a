/**
 * Joining a stage's board to its game: taps, drags and keys move the cards, and the board shows
 * each move.
 */

/** @import {Cause} from "../play/game.js" */
/** @import {Voice} from "../sound/voices.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Commands, Step} from "../types.js" */

import { Hand } from "../input/hand.js";
import { listenToKeys } from "../input/keyboard.js";
import { PointerInput } from "../input/pointer.js";
import { t } from "../lib/language.js";
import { playable } from "../play/choices.js";
import { describeOutcome, describeStep, describeTable } from "../play/speech.js";
import { isFoundation } from "../rules/moves.js";
import { announce } from "../shell/announcer.js";
import { button } from "../shell/widgets.js";
import { settings, settingsChanged } from "../store/settings.js";
import { shake } from "../table/motion.js";
import { extras } from "./parts.js";

/**
 * Connect the pointer and the keyboard to a stage's game, and have its board show every move.
 * @param {Stage} stage
 * @param {Commands} commands
 */
export function makePlayable(stage, commands) {
  stage.game.moved.listen((move) => showMove(stage, move));
  const hand = new Hand(stage);
  new PointerInput(stage, hand);
  listenToKeys(stage, hand, commands);
  keepFitted(stage);
  showRefusals(stage);
  loadSpreadsOnDemand(stage, hand);
  markPlayable(stage);
}

/**
 * Load the code that spreads a pile out when the player first asks for that, and then spread it.
 * @param {Stage} stage
 * @param {Hand} hand
 */
function loadSpreadsOnDemand(stage, hand) {
  const { spreadWanted } = stage.board;
  const loaded = new AbortController();
  const done = AbortSignal.any([loaded.signal, stage.game.closed]);
  spreadWanted.listen(async (source) => {
    // Awaited even if it is here, so that the new listener does not hear this request twice.
    const part = await extras.need().catch(() => null);
    if (!part || done.aborted) return;
    loaded.abort();
    part.offerSpreads(stage, hand);
    spreadWanted.send(source);
  }, done);
}

/**
 * Play a sound if the setting is on, once the part that makes sounds has loaded.
 * @param {Voice} voice
 */
function playSound(voice) {
  if (settings.sound) extras.use(({ sound }) => sound(voice));
}

/**
 * Show the table after a change of the game, play its sound, and describe it to screen readers.
 * @param {Stage} stage
 * @param {{cause: Cause, from: number}} move
 */
function showMove({ game, board, strip }, { cause, from }) {
  const { timeline } = game;
  const made = timeline.steps.slice(from, game.at);
  const isRearrangement =
    made.length > 1 &&
    made.slice(1).some((step) => !step.automatic) &&
    made.some((step) => step.target && !isFoundation(step.target));
  if (isRearrangement) board.showInTurn(made.map((step) => step.after.table));
  else board.show(game.table, { steps: made });
  board.point(null);
  strip.clear();
  if (cause === "show") return;
  playSound(voiceOf(made));
  if (cause === "restart")
    strip.say(
      t("The deal is restarted."),
      button(t("Take it back"), () => game.undo(), "small"),
    );
  if (cause === "jump" || cause === "restart")
    return announce(describeTable(game.table, game.setting));
  const describe = (/** @type {number} */ at) =>
    describeStep(timeline.steps[at], timeline.tableAt(at), game.setting);
  if (cause === "undo") return announce(t("Undone: {move}", { move: describe(game.at) }));
  const outcome = describeOutcome(made[0], game.table, game.setting);
  announce([...made.map((_, index) => describe(from + index)), outcome].join(" "));
}

/**
 * Return the one sound for a gesture's steps: a win, a card going home, or any other move.
 * @param {Step[]} steps
 */
function voiceOf(steps) {
  if (steps.at(-1)?.after.isWon) return "win";
  return steps.some(({ target }) => target && isFoundation(target)) ? "home" : "card";
}

/**
 * Keep the board's marks on the cards that can be played, whenever it shows the game's own table.
 * @param {Stage} stage
 */
function markPlayable({ board, game }) {
  const mark = () => board.markPlayable(board.table === game.table ? playable(game.position) : []);
  board.shown.listen(mark);
  mark();
}

/**
 * Lay the board out again whenever its size or a setting changes.
 * @param {Stage} stage
 */
function keepFitted({ board, game }) {
  const observer = new ResizeObserver(() => board.refit());
  observer.observe(board.element);
  game.closed.addEventListener("abort", () => observer.disconnect());
  settingsChanged.listen(() => board.refit(), game.closed);
}

/**
 * Whenever a move is refused, say why, play a sound and shake the cards.
 * @param {Stage} stage
 */
function showRefusals({ player, board, strip }) {
  player.refused.listen(({ reason, grip }) => {
    board.point(null);
    strip.say(reason);
    playSound("refusal");
    for (const { element } of grip ? board.gripped(grip) : []) shake(element);
  });
}
