/** Stepping through a reviewed game on the table, and showing a better way from some point of it. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Step, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { estimate } from "../lib/words.js";
import { describeAdvice, describeStep, describeTurn } from "../play/speech.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { chart } from "./chart.js";
import { caption } from "./replay.js";
import { luckOf, playOf } from "./verdicts.js";

const SHOWING_PACE_MS = 650;

export class Walkthrough {
  #caption = caption();
  #showButton = button("Show better", () => this.#animate(), "small");
  #at = 0;
  /** The better way from the position on show. @type {{steps: Step[], sure: boolean} | null} */
  #better = null;
  #stage;
  #hints;
  #turns;
  #chart;

  /** @param {Stage} stage @param {Hints} hints @param {Turn[]} turns */
  constructor(stage, hints, turns) {
    const { timeline, at, setting } = stage.game;
    this.#stage = stage;
    this.#hints = hints;
    this.#turns = turns;
    const home = Array.from(
      { length: at + 1 },
      (_, n) => timeline.positionAt(n).home / setting.size,
    );
    this.#chart = chart(turns, home, (at) => this.#show(at));
    this.#caption.tabIndex = 0;
    this.#show(at);
  }

  /** How many moves into the game the table on show is. */
  get at() {
    return this.#at;
  }

  parts() {
    return [
      this.#caption,
      this.#chart.element,
      buttonRow(
        iconButton("back", "Step back", () => this.#show(this.#at - 1)),
        iconButton("forward", "Step forward", () => this.#show(this.#at + 1)),
        this.#showButton,
        button("Play from here", () => this.#playOn(), "small"),
      ),
    ];
  }

  /** Where the better turn first differs from the one played. @param {Turn} turn */
  partingOf({ start, better }) {
    const { moves } = this.#stage.game.record;
    return (
      start +
      Math.max(
        0,
        better.findIndex((move, index) => move !== moves[start + index]),
      )
    );
  }

  /** What was played, and what was better. @param {number} index */
  showTurn(index) {
    const [turn, { timeline, setting }] = [this.#turns[index], this.#stage.game];
    const isSure = turn.cost === 1 || turn.passes > 0;
    const at = isSure ? this.partingOf(turn) : turn.start;
    const played = `${playOf(turn)} You played: ${describeTurn(timeline.steps.slice(at, turn.end), setting)}.`;
    this.#show(at);
    this.#caption.textContent = `${played} ${luckOf(turn)}`;
    const steps = this.#offer(turn.better.slice(at - turn.start), isSure);
    if (steps)
      this.#caption.textContent = `${played} Better: ${describeTurn(steps, setting)}. It ${turn.reason}.`;
  }

  /** A win that the solver found. @param {number} at @param {string[]} line */
  showWin(at, line) {
    const { timeline, setting } = this.#stage.game;
    this.#show(at);
    const steps = this.#offer(line, true);
    const advice = steps && describeAdvice(steps[0], timeline.tableAt(at), setting);
    if (advice)
      this.#caption.textContent = `Seeing the stock, move ${at + 1} would be: ${advice[0].toLowerCase()}${advice.slice(1)}.`;
  }

  /** Null if there is none. @param {string[]} line @param {boolean} sure */
  #offer(line, sure) {
    if (!line.length) return null;
    const { game, board } = this.#stage;
    const steps = game.ahead(line, this.#at);
    this.#better = { steps, sure };
    this.#showButton.hidden = false;
    board.point(steps[0]);
    return steps;
  }

  /** It stops short of a new card, so that it ends on the table that it leaves. */
  #animate() {
    const [{ game, board }, steps] = [this.#stage, this.#better?.steps ?? []];
    const start = game.timeline.tableAt(this.#at);
    const shown = steps.slice(0, [...steps.map((step) => step.reveals), true].indexOf(true));
    board.show(start, { still: true });
    board.showInTurn([start, ...shown.map((step) => step.after.table)], SHOWING_PACE_MS);
    if (!shown.length) board.point(steps[0]);
  }

  /** @param {number} at */
  #show(at) {
    const { game, board } = this.#stage;
    if (at < 0 || at > game.at) return;
    [this.#at, this.#better, this.#showButton.hidden] = [at, null, true];
    board.show(game.timeline.tableAt(at));
    board.point(null);
    this.#caption.textContent = this.#words();
    this.#chart.show(at);
  }

  #words() {
    const [at, { timeline, setting }] = [this.#at, this.#stage.game];
    if (!at)
      return `The deal.${this.#turns.length ? ` Chance ${estimate(this.#turns[0].chance)}.` : ""}`;
    const index = this.#turns.findIndex(({ end }) => at <= end);
    const [turn, step] = [this.#turns[index], timeline.steps[at - 1]];
    const made = `Move ${at}, in turn ${index + 1}: ${describeStep(step, timeline.tableAt(at - 1), setting)}`;
    return turn.end === at ? `${made} ${playOf(turn)} ${luckOf(turn)}` : made;
  }

  #playOn() {
    const better = this.#better;
    this.#stage.endReplay();
    this.#stage.game.rewind(this.#at);
    if (better)
      this.#hints.adopt(
        better.steps.map((step) => step.move),
        better.sure,
      );
  }
}
