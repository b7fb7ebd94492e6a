/**
 * Watching the solution, the fair player, or a replay of the game. The game's record is never
 * touched, so watching cannot win it.
 */

/** @import {Timeline} from "../play/timeline.js" */
/** @import {Stage} from "../stage/stage.js" */

import { icon } from "../art/sprites.js";
import { hintConnection } from "../engine/connection.js";
import { adviser } from "../hints/adviser.js";
import { reasonFor } from "../hints/reasons.js";
import { fill, h } from "../lib/dom.js";
import { t, tc } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { describeStep } from "../play/speech.js";
import { choice } from "../shell/choosers.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { settings } from "../store/settings.js";
import { remainingMoves, savedPlan } from "./plan.js";
import { caption, openReplayPanel } from "./replay.js";

/**
 * The milliseconds per move, at each speed.
 * @type {Record<string, number>}
 */
const MOVE_MS = { slow: 1400, steady: 650, fast: 180 };

/** Return what is said for each verdict when the solver has no moves to show. */
const noSolutionMessages = () => ({
  winnable: t("The game is already won."),
  unwinnable: t("There is no solution: this position cannot be won."),
  unknown: t("No solution was found in time. Whether there is one is not known."),
});

/**
 * Open a panel that plays the game out from the table as it stands, with a button that switches
 * between the solver and the fair player.
 * @param {Stage} stage
 * @param {boolean} isFair Whether the fair player plays, or the solver, which sees the stock.
 */
export function watchItPlayed(stage, isFair = settings.fairHints) {
  const title = isFair ? t("The fair player") : t("The solution");
  const waiting = isFair ? t("It knows only the cards shown…") : t("Looking for a way to win…");
  const otherLabel = isFair ? t("Watch the solution") : t("Watch the fair player");
  const play = isFair ? playFairly : playSolution;
  /** @param {AbortSignal} ended */
  const build = async (ended) => [
    ...(await play(stage, ended)),
    buttonRow(button(otherLabel, () => watchItPlayed(stage, !isFair), "small")),
  ];
  openReplayPanel(stage, title, waiting, build, hintConnection);
}

/**
 * Start playing back a win: the saved plan, or else the solver's. Return the playback's controls,
 * or a caption that says why there is no win to show.
 * @param {Stage} stage
 * @param {AbortSignal} ended
 */
async function playSolution(stage, ended) {
  const { game } = stage;
  const planned = remainingMoves(savedPlan(game), game);
  const outlook = planned.length ? null : await adviser.outlook(game.position, ended);
  game.markHinted();
  if (outlook && !outlook.moves.length) return [caption(noSolutionMessages()[outlook.verdict])];
  return playMoves(stage, outlook?.moves ?? planned, false, ended);
}

/**
 * Start playing back the fair player's game from here. Return the playback's controls, or a caption
 * if it has no move.
 * @param {Stage} stage
 * @param {AbortSignal} ended
 */
async function playFairly(stage, ended) {
  const moves = await adviser.demonstration(stage.game.position, ended);
  stage.game.markHinted();
  if (!moves.length) return [caption(t("It has nothing left to try."))];
  return playMoves(stage, moves, true, ended);
}

/**
 * Start playing back these moves from the position on the table, and return the playback's
 * controls.
 * @param {Stage} stage
 * @param {string[]} moves
 * @param {boolean} givesReasons Whether each move's caption has its reason.
 * @param {AbortSignal} ended
 */
function playMoves(stage, moves, givesReasons, ended) {
  const { game } = stage;
  const timeline = game.timeline.branch(game.at, game.ahead(moves));
  const { won, home } = timeline.tableAt(timeline.steps.length).status;
  const ending = won ? t("That wins.") : t("It loses, with {home} home.", { home });
  const lastWords = paragraph(ending, t("Your own game is as you left it."));
  return new Playback(stage, timeline, { start: game.at, lastWords, givesReasons }, ended).render();
}

/**
 * Open a panel that plays back the game's own moves, from the deal.
 * @param {Stage} stage
 */
export function replayGame(stage) {
  const options = { start: 0, lastWords: "", givesReasons: false };
  openReplayPanel(stage, t("Replay"), "", async (ended) =>
    new Playback(stage, stage.game.timeline, options, ended).render(),
  );
}

/**
 * @typedef {object} PlaybackOptions
 * @property {number} start How many of the timeline's moves are made before it begins.
 * @property {string} lastWords Any caption to give in place of the last move's.
 * @property {boolean} givesReasons Whether each move's caption has its reason.
 */

/**
 * Plays a timeline on the board a move at a time, with a caption and with controls to pause and to
 * step.
 */
class Playback {
  #caption = caption();
  #playPause = iconButton("pause", t("Pause"), () => this.#setRunning(!this.#isRunning), "primary");
  #isRunning = false;
  #timer = 0;
  #speed;
  #stage;
  #timeline;
  #options;
  #at;

  /**
   * Show the first position, and start playing.
   * @param {Stage} stage
   * @param {Timeline} timeline
   * @param {PlaybackOptions} options
   * @param {AbortSignal} ended Stops it.
   */
  constructor(stage, timeline, options, ended) {
    this.#stage = stage;
    this.#timeline = timeline;
    this.#options = options;
    this.#at = options.start;
    this.#speed = options.givesReasons ? "slow" : "steady";
    ended.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#show(this.#at);
    this.#setRunning(true);
  }

  /** Return the elements for the panel: the caption, and the controls. */
  render() {
    const names = { slow: t("Slow"), steady: t("Steady"), fast: t("Fast") };
    const speed = choice(t("Speed"), names, this.#speed, (name) => {
      this.#speed = name;
    });
    const back = iconButton("back", t("Step back"), () => this.#step(-1));
    const forward = iconButton("forward", t("Step forward"), () => this.#step(1));
    return [
      this.#caption,
      h("div", { class: "transport" }, buttonRow(back, this.#playPause, forward), speed),
    ];
  }

  /**
   * Pause, and show the position one move later or earlier.
   * @param {1 | -1} by
   */
  #step(by) {
    this.#setRunning(false);
    this.#show(this.#at + by);
  }

  /**
   * Play on or pause, and make the button offer the opposite. At the last move it always pauses.
   * @param {boolean} isWanted
   */
  #setRunning(isWanted) {
    clearTimeout(this.#timer);
    this.#isRunning = isWanted && this.#at < this.#timeline.steps.length;
    const label = this.#isRunning ? t("Pause") : tc("a recording", "Play");
    this.#playPause.title = label;
    this.#playPause.ariaLabel = label;
    fill(this.#playPause, icon(this.#isRunning ? "pause" : "play"));
    this.#caption.ariaLive = this.#isRunning ? "off" : "polite";
    if (!this.#isRunning) return;
    this.#timer = setTimeout(() => {
      this.#show(this.#at + 1);
      this.#setRunning(true);
    }, MOVE_MS[this.#speed]);
  }

  /**
   * Show the position after so many moves, with its caption, unless that is past either end.
   * @param {number} at
   */
  #show(at) {
    const { start, lastWords } = this.#options;
    const end = this.#timeline.steps.length;
    if (at < start || at > end) return;
    this.#at = at;
    this.#stage.board.show(this.#timeline.tableAt(at));
    const count = t("Move {move} of {last}.", { move: at - start, last: end - start });
    const move = at > start && this.#describeMove(at - 1);
    this.#caption.textContent = paragraph(count, at === end && lastWords ? lastWords : move);
  }

  /**
   * Return one of the timeline's moves in words, with its reason if reasons are given.
   * @param {number} index
   */
  #describeMove(index) {
    const timeline = this.#timeline;
    const { setting } = this.#stage.game;
    const words = describeStep(timeline.steps[index], timeline.tableAt(index), setting);
    if (!this.#options.givesReasons) return words;
    const moves = timeline.steps.slice(index).map(({ move }) => move);
    return paragraph(words, reasonFor(timeline.positionAt(index), moves));
  }
}
