/** Watching the solution, the fair player, or the game again. Its record is never touched, so watching cannot win it. */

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
import { keptPlan, restOf } from "./plan.js";
import { caption, openReplay } from "./replay.js";

/** Milliseconds to a move. @type {Record<string, number>} */
const PACES = { slow: 1400, steady: 650, fast: 180 };

const noLine = () => ({
  winnable: t("The game is already won."),
  unwinnable: t("There is no solution: this position cannot be won."),
  unknown: t("No solution was found in time. Whether there is one is not known."),
});

/** From the table as it stands, with or without a look at the stock. @param {Stage} stage */
export function watchItPlayed(stage, isFair = settings.fairHints) {
  const [title, meanwhile, other, play] = isFair
    ? [t("The fair player"), t("It knows only the cards shown…"), t("Watch the solution"), fairPlay]
    : [t("The solution"), t("Looking for a way to win…"), t("Watch the fair player"), solution];
  /** @param {AbortSignal} ended */
  const build = async (ended) => [
    ...(await play(stage, ended)),
    buttonRow(button(other, () => watchItPlayed(stage, !isFair), "small")),
  ];
  openReplay(stage, title, meanwhile, build, hintConnection);
}

/** @param {Stage} stage @param {AbortSignal} ended */
async function solution(stage, ended) {
  const { game } = stage;
  const kept = restOf(keptPlan(game), game);
  const outlook = kept.length ? null : await adviser.outlook(game.position, ended);
  game.tookAdvice();
  if (outlook && !outlook.moves.length) return [caption(noLine()[outlook.verdict])];
  return project(stage, outlook?.moves ?? kept, false, ended);
}

/** @param {Stage} stage @param {AbortSignal} ended */
async function fairPlay(stage, ended) {
  const moves = await adviser.demonstration(stage.game.position, ended);
  stage.game.tookAdvice();
  return moves.length
    ? project(stage, moves, true, ended)
    : [caption(t("It has nothing left to try."))];
}

/** @param {Stage} stage @param {string[]} moves @param {boolean} givesReasons @param {AbortSignal} ended */
function project(stage, moves, givesReasons, ended) {
  const { game } = stage;
  const timeline = game.timeline.branch(game.at, game.ahead(moves));
  const { won, home } = timeline.tableAt(timeline.steps.length).status;
  const ending = won ? t("That wins.") : t("It loses, with {home} home.", { home });
  const lastWords = paragraph(ending, t("Your own game is as you left it."));
  return new Projector(stage, timeline, { start: game.at, lastWords, givesReasons }, ended).parts();
}

/** The game's own moves, from the deal. @param {Stage} stage */
export function replayGame(stage) {
  openReplay(stage, t("Replay"), "", async (ended) =>
    new Projector(
      stage,
      stage.game.timeline,
      { start: 0, lastWords: "", givesReasons: false },
      ended,
    ).parts(),
  );
}

class Projector {
  #caption = caption();
  #playPause = iconButton("pause", t("Pause"), () => this.#run(!this.#running), "primary");
  #speed = "steady";
  #running = false;
  #timer = 0;
  #stage;
  #timeline;
  #reel;
  #at;

  /**
   * @param {Stage} stage
   * @param {Timeline} timeline
   * @param {{start: number, lastWords: string, givesReasons: boolean}} reel
   * @param {AbortSignal} ended
   */
  constructor(stage, timeline, reel, ended) {
    this.#stage = stage;
    this.#timeline = timeline;
    this.#reel = reel;
    this.#at = reel.start;
    if (reel.givesReasons) this.#speed = "slow";
    ended.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#show(this.#at);
    this.#run(true);
  }

  parts() {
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

  /** @param {number} by */
  #step(by) {
    this.#run(false);
    this.#show(this.#at + by);
  }

  /** @param {boolean} wanted */
  #run(wanted) {
    clearTimeout(this.#timer);
    this.#running = wanted && this.#at < this.#timeline.steps.length;
    this.#playPause.title = this.#playPause.ariaLabel = this.#running
      ? t("Pause")
      : tc("a recording", "Play");
    fill(this.#playPause, icon(this.#running ? "pause" : "play"));
    this.#caption.ariaLive = this.#running ? "off" : "polite";
    if (!this.#running) return;
    this.#timer = setTimeout(() => {
      this.#show(this.#at + 1);
      this.#run(true);
    }, PACES[this.#speed]);
  }

  /** @param {number} at */
  #show(at) {
    const [{ game, board }, timeline] = [this.#stage, this.#timeline];
    const { steps } = timeline;
    const { start, lastWords, givesReasons } = this.#reel;
    if (at < start || at > steps.length) return;
    this.#at = at;
    board.show(timeline.tableAt(at));
    const count = t("Move {move} of {last}.", { move: at - start, last: steps.length - start });
    const said =
      at > start ? describeStep(steps[at - 1], timeline.tableAt(at - 1), game.setting) : "";
    const onward = steps.slice(at - 1).map(({ move }) => move);
    const reason = givesReasons && at > start && reasonFor(timeline.positionAt(at - 1), onward);
    this.#caption.textContent = paragraph(
      count,
      (at === steps.length && lastWords) || paragraph(said, reason),
    );
  }
}
