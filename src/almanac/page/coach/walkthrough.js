/** Stepping through a reviewed game. */

/** @import {Arrow} from "../play/gestures.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Why} from "../types.js" */
/** @import {Side} from "./comparison.js" */
/** @import {ReviewedTurn} from "./turns.js" */
/** @import {WhatIf} from "./what-if.js" */

import { t } from "../lib/language.js";
import { Signal } from "../lib/signal.js";
import { paragraph } from "../lib/words.js";
import { describeStep } from "../play/speech.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { hintsOf } from "./advice.js";
import { createChart } from "./chart.js";
import { highlightNamedCards } from "./comparison.js";
import { caption } from "./replay.js";
import { describeChance, describeLuck, describePlay } from "./verdicts.js";

/**
 * What the review has on the board.
 * @typedef {object} View
 * @property {number} at How many of the game's moves stand.
 * @property {ReviewedTurn} [turn] The turn that it is shown for.
 * @property {Side} [side] Which of that turn's two tables it is.
 * @property {{from: number, line: string[], isSure: boolean}} [offer] A better way.
 * @property {number} [ahead] How many moves of that way are made.
 * @property {Why} [reason]
 * @property {Arrow} [arrow]
 */

/**
 * Chooses which position of a reviewed game is on the board, and keeps the chart and the caption in
 * step.
 */
export class Walkthrough {
  /**
   * Sent with each view that is put on the board.
   * @type {Signal<View>}
   */
  shown = new Signal();
  #caption = caption();
  /** @type {View} */
  #view = { at: 0 };
  #stage;
  #whatIf;
  #turns;
  #chart;

  /**
   * @param {Stage} stage The game's own.
   * @param {WhatIf} whatIf
   * @param {ReviewedTurn[]} turns
   */
  constructor(stage, whatIf, turns) {
    const { real, setting } = whatIf.trial;
    this.#stage = stage;
    this.#whatIf = whatIf;
    this.#turns = turns;
    const positions = [real.opening, ...real.steps.map(({ after }) => after)];
    const homeShares = positions.map((position) => position.home / setting.size);
    this.#chart = createChart(turns, homeShares, (at) => this.show({ at }));
    whatIf.toggled.listen((isOpen) => {
      if (!isOpen) this.show(this.#view);
    });
  }

  /** Return the elements for the review's panel: the chart, the row of buttons and the caption. */
  render() {
    return [
      this.#chart.element,
      buttonRow(
        iconButton("back", t("Step back"), () => this.#step(-1)),
        iconButton("forward", t("Step forward"), () => this.#step(1)),
        button(t("What if"), () => this.#whatIf.open(), "small"),
        button(t("Undo to here"), () => this.#undoToHere(), "small"),
      ),
      this.#caption,
    ];
  }

  /**
   * Put a view on the board, with its arrow and highlights, and update the chart and the caption.
   * @param {View} view
   */
  show(view) {
    const { trial, stage } = this.#whatIf;
    const { at, offer, ahead, reason, side, arrow } = view;
    this.#view = view;
    if (offer && ahead !== undefined) trial.showLine(at, offer.line, ahead);
    else trial.showReal(at);
    highlightNamedCards(stage, reason ?? null, side);
    stage.board.point(arrow ?? null);
    this.#caption.textContent = this.#captionText();
    this.#chart.show(at);
    this.shown.send(view);
  }

  /**
   * Show the real game one move later or earlier, unless that is past either end.
   * @param {1 | -1} by
   */
  #step(by) {
    const at = this.#view.at + by;
    if (at >= 0 && at <= this.#stage.game.at) this.show({ at });
  }

  /**
   * Return the caption for the present view: where in the game it is, its last move, and a turn's
   * verdict at its end.
   */
  #captionText() {
    const { real, setting } = this.#whatIf.trial;
    const { at, turn: chosen } = this.#view;
    if (chosen && at < chosen.end)
      return t("Before move {move}, in turn {turn}.", { move: at + 1, turn: chosen.number });
    const turn = this.#turns.find(({ end }) => at <= end);
    if (!turn) return t("The deal.");
    if (!at) return paragraph(t("The deal."), describeChance(turn.aim, turn.best, turn.is_exact));
    return paragraph(
      t("Move {move}, in turn {turn}:", { move: at, turn: turn.number }),
      describeStep(real.steps[at - 1], real.tableAt(at - 1), setting),
      turn.end === at && paragraph(describePlay(turn), describeLuck(turn)),
    );
  }

  /**
   * Close the review, and take the game itself back to the table on show. If a better way is on
   * offer, go back to where it begins instead, and make it the hint.
   */
  #undoToHere() {
    const { game, strip } = this.#stage;
    const { at, offer } = this.#view;
    const isEarlier = at < game.at;
    this.#stage.endReplay();
    game.rewind(offer?.from ?? at);
    if (offer) hintsOf(this.#stage).adopt(offer.line, offer.isSure);
    else if (isEarlier) strip.say(t("Your later moves are taken back. Redo makes them again."));
  }
}
