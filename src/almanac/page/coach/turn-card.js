/**
 * One turn of a review: why another was better, the two tables, and the ways to watch it and to try
 * again.
 */

/** @import {Child} from "../lib/dom.js" */
/** @import {Side} from "./comparison.js" */
/** @import {Remedy, ReviewedTurn} from "./turns.js" */
/** @import {Walkthrough} from "./walkthrough.js" */
/** @import {WhatIf} from "./what-if.js" */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { gesturesIn } from "../play/gestures.js";
import { button, buttonRow } from "../shell/widgets.js";
import { createTableSwitch } from "./comparison.js";
import { tryAgain } from "./retry.js";
import { describeRemedy, isShort, remedyOf } from "./turns.js";
import {
  describeChance,
  describeFixGain,
  describeLuck,
  describePlay,
  describeReason,
} from "./verdicts.js";

/** The most gestures of a sound turn that are put into words. */
const MOST_TOLD = 3;

/** The box of the review's panel that explains one turn at a time. */
export class TurnCard {
  element = h("div", { class: "turn-card", role: "status" });
  /**
   * Marks which of the turn's two tables is on the board.
   * @type {((side: Side | null) => void) | null}
   */
  #setPressedSide = null;
  #walkthrough;
  #whatIf;
  #bestTurn;

  /**
   * @param {Walkthrough} walkthrough
   * @param {WhatIf} whatIf
   * @param {ReviewedTurn} [bestTurn] The player's best turn, if the game was won.
   */
  constructor(walkthrough, whatIf, bestTurn) {
    this.#walkthrough = walkthrough;
    this.#whatIf = whatIf;
    this.#bestTurn = bestTurn;
    walkthrough.shown.listen(({ side = null }) => this.#setPressedSide?.(side));
  }

  /**
   * Explain a turn in the box, put it on the board, and scroll the panel to the top.
   * @param {ReviewedTurn} turn
   * @param {boolean} isNamed Whether it is already named elsewhere, so that it needs no heading.
   */
  show(turn, isNamed = false) {
    const heading = !isNamed && h("h3", {}, t("Turn {turn}", { turn: turn.number }));
    const contents = turn.better.length ? this.#showMistake(turn) : this.#showSoundTurn(turn);
    fill(this.element, heading, ...contents);
    this.element.closest(".replay")?.scrollTo(0, 0);
  }

  /**
   * Put the start of a turn that had no better one on the board. Return its verdict, its chance and
   * its moves.
   * @param {ReviewedTurn} turn
   * @returns {Child[]}
   */
  #showSoundTurn(turn) {
    const gestures = this.#playedGestures(turn.start, turn);
    const chosen = gestures.filter(({ steps }) => !steps[0].automatic);
    const told = chosen.slice(0, MOST_TOLD).map(({ words }) => words);
    const ellipsis = chosen.length > MOST_TOLD && "…";
    const verdict =
      turn === this.#bestTurn
        ? t("Turn {turn} was your best: it gained the most over the obvious play.", {
            turn: turn.number,
          })
        : paragraph(describePlay(turn), describeLuck(turn));
    const chance = turn.hasOdds && describeChance(turn.aim, turn.best, turn.is_exact);
    const movesCards = turn.beforeDraw > turn.start;
    this.#walkthrough.show({ at: turn.start, turn, arrow: gestures[0].arrow });
    return [
      h("p", { class: "verdict" }, verdict),
      chance && h("p", {}, chance),
      h("dl", {}, h("dt", {}, t("You")), h("dd", {}, paragraph(...told, ellipsis))),
      movesCards && buttonRow(button(t("Watch it"), () => this.#watchPlayed(turn), "small")),
    ];
  }

  /**
   * Put a turn that had a better one on the board. Return its cost, the reason, the buttons to
   * watch or try the better turn, and how the two differ.
   * @param {ReviewedTurn} turn
   * @returns {Child[]}
   */
  #showMistake(turn) {
    const { real } = this.#whatIf.trial;
    const remedy = remedyOf(turn, real);
    const isAllSeen = !real.positionAt(turn.start).unseen;
    const watch = () => this.#watchRemedy(remedy);
    const retry = () => tryAgain(this.#whatIf, turn, remedy, watch);
    const canRetry = isShort(remedy) && turn.hasDraw && !turn.cards;
    return [
      h("p", { class: "verdict" }, paragraph(describePlay(turn), describeFixGain(turn))),
      ...(isAllSeen ? this.#showDivergence(turn, remedy) : this.#showTables(turn, remedy)),
      buttonRow(
        button(canRetry ? t("Show me") : t("Watch it"), watch, "small"),
        canRetry && button(t("Try again"), retry, "small primary"),
      ),
      this.#renderDifference(turn, remedy),
    ];
  }

  /**
   * Put the table that the player left on the board. Return the switch to the better table, and the
   * reason.
   * @param {ReviewedTurn} turn
   * @param {Remedy} remedy
   */
  #showTables(turn, { from, line, steps, gestures, chance, reason }) {
    const offer = { from, line, isSure: false };
    const arrow = from === turn.beforeDraw ? gestures[0].arrow : undefined;
    const views = {
      worse: { at: turn.beforeDraw, arrow },
      better: { at: from, ahead: steps.length },
    };
    const showSide = (/** @type {Side} */ side) =>
      this.#walkthrough.show({ ...views[side], turn, side, offer, reason });
    const chances = { aim: turn.aim, isExact: turn.is_exact, worse: turn.played, better: chance };
    const { element, setPressed } = createTableSwitch(turn.hasOdds ? chances : null, showSide);
    this.#setPressedSide = setPressed;
    showSide("worse");
    return [element, h("p", { class: "why" }, describeReason(reason))];
  }

  /**
   * Put on the board the position where a win diverges from the player's moves, and return what it
   * achieves. This is for a turn with every card seen, which runs to the game's end and so leaves
   * no table to compare.
   * @param {ReviewedTurn} turn
   * @param {Remedy} remedy
   */
  #showDivergence(turn, { from, line, gestures }) {
    const offer = { from, line, isSure: true };
    this.#walkthrough.show({ at: from, turn, offer, arrow: gestures[0].arrow });
    return [h("p", { class: "why" }, paragraph(t("There was a better turn."), turn.reason))];
  }

  /**
   * Return a list of what the player did where the two turns diverge, and of what was better.
   * @param {ReviewedTurn} turn
   * @param {Remedy} remedy
   */
  #renderDifference(turn, remedy) {
    const [played] = this.#playedGestures(remedy.from, turn);
    return h(
      "dl",
      {},
      played && h("dt", {}, t("You")),
      played && h("dd", {}, played.words),
      h("dt", {}, t("Better")),
      h("dd", {}, describeRemedy(remedy)),
    );
  }

  /**
   * Return the player's real gestures, from the position after `from` moves to the turn's end.
   * @param {number} from
   * @param {ReviewedTurn} turn
   */
  #playedGestures(from, { end }) {
    const { real } = this.#whatIf.trial;
    return gesturesIn(real.positionAt(from), real.steps.slice(from, end));
  }

  /**
   * Open the what-if and play the better turn in it. If that turn is only a draw, point at the
   * stock.
   * @param {Remedy} remedy
   */
  #watchRemedy(remedy) {
    const { from, line, steps } = remedy;
    this.#whatIf.offerLine(from, line, paragraph(t("The better turn:"), describeRemedy(remedy)));
    if (steps.length) this.#whatIf.playTo(from + steps.length);
    else this.#whatIf.stage.board.point(remedy.gestures[0].arrow);
  }

  /**
   * Open the what-if and play the player's own turn in it, short of its draw.
   * @param {ReviewedTurn} turn
   */
  #watchPlayed({ start, beforeDraw, end }) {
    const line = this.#whatIf.trial.real.steps.slice(start, end).map(({ move }) => move);
    this.#whatIf.offerLine(start, line, t("This is the turn as you played it."));
    this.#whatIf.playTo(beforeDraw);
  }
}
