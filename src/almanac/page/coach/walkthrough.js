/** Stepping through a reviewed game on the table, and showing a better way from some point of it. */

/** @import {Gesture} from "../play/gestures.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Step, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { t } from "../lib/language.js";
import { estimate, paragraph } from "../lib/words.js";
import { gesturesIn } from "../play/gestures.js";
import { describeStep } from "../play/speech.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { chart } from "./chart.js";
import { caption } from "./replay.js";
import { luckOf, playOf } from "./verdicts.js";

const [SLOWEST_PACE_MS, FASTEST_PACE_MS, LONGEST_SHOWING_MS] = [650, 200, 10_000];

export class Walkthrough {
  #caption = caption();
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
    this.#chart = chart(turns, home, (at) => this.show(at));
    this.show(at);
  }

  parts() {
    return [
      this.#chart.element,
      buttonRow(
        iconButton("back", t("Step back"), () => this.show(this.#at - 1)),
        iconButton("forward", t("Step forward"), () => this.show(this.#at + 1)),
        button(t("Undo to here"), () => this.#playOn(), "small"),
      ),
      this.#caption,
    ];
  }

  /** The table after so many moves. @param {number} at */
  show(at) {
    const { game, board } = this.#stage;
    if (at < 0 || at > game.at) return;
    [this.#at, this.#better] = [at, null];
    board.show(game.timeline.tableAt(at));
    board.point(null);
    this.#caption.textContent = this.#words();
    this.#chart.show(at);
  }

  /** The same, as the table from which the next move was chosen. @param {number} at */
  showBefore(at) {
    this.show(at);
    this.#caption.textContent = t("Before move {move}, in turn {turn}.", {
      move: at + 1,
      turn: this.#turns.filter(({ start }) => start <= at).length,
    });
  }

  /** The same, with a better way from there. @param {number} at @param {string[]} line @param {boolean} sure @param {Gesture["arrow"]} [arrow] */
  offer(at, line, sure, arrow) {
    const { game, board } = this.#stage;
    const steps = game.ahead(line, at);
    const first = gesturesIn(game.timeline.positionAt(at), steps).at(0);
    this.showBefore(at);
    this.#better = { steps, sure };
    board.point(arrow ?? first?.arrow ?? null);
    return first;
  }

  /** Play the better way, short of any new card, so that it ends on the table that it leaves. */
  animate() {
    const [{ game, board }, steps] = [this.#stage, this.#better?.steps ?? []];
    const start = game.timeline.tableAt(this.#at);
    const shown = steps.slice(0, [...steps.map((step) => step.reveals), true].indexOf(true));
    const pace = Math.max(
      FASTEST_PACE_MS,
      Math.min(SLOWEST_PACE_MS, LONGEST_SHOWING_MS / shown.length),
    );
    if (!shown.length) return;
    board.show(start, { still: true });
    board.showInTurn([start, ...shown.map((step) => step.after.table)], pace);
  }

  #words() {
    const [at, { timeline, setting }] = [this.#at, this.#stage.game];
    const chance =
      this.#turns[0] && t("Chance {chance}.", { chance: estimate(this.#turns[0].chance) });
    if (!at) return paragraph(t("The deal."), chance);
    const index = this.#turns.findIndex(({ end }) => at <= end);
    const [turn, step] = [this.#turns[index], timeline.steps[at - 1]];
    const made = paragraph(
      t("Move {move}, in turn {turn}:", { move: at, turn: index + 1 }),
      describeStep(step, timeline.tableAt(at - 1), setting),
    );
    return turn.end === at ? `${made} ${playOf(turn)} ${luckOf(turn)}` : made;
  }

  #playOn() {
    const [{ game, strip }, better] = [this.#stage, this.#better];
    const isEarlier = this.#at < game.at;
    this.#stage.endReplay();
    game.rewind(this.#at);
    if (better)
      this.#hints.adopt(
        better.steps.map((step) => step.move),
        better.sure,
      );
    else if (isEarlier) strip.say(t("Your later moves are taken back. Redo makes them again."));
  }
}
