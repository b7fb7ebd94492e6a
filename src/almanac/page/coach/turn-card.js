/** One turn of a review: why another was better, the two tables, and the ways to watch it and to try again. */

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
import { tableSwitch } from "./comparison.js";
import { tryAgain } from "./retry.js";
import { isShort, remedyOf, remedyWords } from "./turns.js";
import { luckOf, oddsInWords, partWonBack, playOf, whyOf } from "./verdicts.js";

/** Of a sound turn, only so many gestures are told. */
const MOST_TOLD = 3;

export class TurnCard {
  element = h("div", { class: "turn-card", role: "status" });
  /** Marks which of the turn's two tables is on the board. @type {((side: Side | null) => void) | null} */
  #markSide = null;
  #walk;
  #whatIf;
  #bestTurn;

  /** @param {Walkthrough} walk @param {WhatIf} whatIf @param {ReviewedTurn} [bestTurn] That of a won game. */
  constructor(walk, whatIf, bestTurn) {
    this.#walk = walk;
    this.#whatIf = whatIf;
    this.#bestTurn = bestTurn;
    walk.shown.listen(({ side = null }) => this.#markSide?.(side));
  }

  /** @param {ReviewedTurn} turn @param {boolean} isNamed A button above it gives its number. */
  show(turn, isNamed = false) {
    fill(
      this.element,
      !isNamed && h("h3", {}, t("Turn {turn}", { turn: turn.number })),
      ...(turn.better.length ? this.#mistake(turn) : this.#soundTurn(turn)),
    );
    this.element.closest(".replay")?.scrollTo(0, 0);
  }

  /** @param {ReviewedTurn} turn @returns {Child[]} */
  #soundTurn(turn) {
    const gestures = this.#ownGestures(turn.start, turn);
    const chosen = gestures.filter(({ steps }) => !steps[0].automatic);
    const told = chosen.slice(0, MOST_TOLD).map(({ words }) => words);
    const more = chosen.length > MOST_TOLD && "…";
    const verdict =
      turn === this.#bestTurn
        ? t("Turn {turn} was your best: it gained the most over the obvious play.", {
            turn: turn.number,
          })
        : paragraph(playOf(turn), luckOf(turn));
    const chance = turn.hasOdds && oddsInWords(turn.aim, turn.best, turn.is_exact);
    this.#walk.show({ at: turn.start, turn, arrow: gestures[0].arrow });
    return [
      h("p", { class: "verdict" }, verdict),
      chance && h("p", {}, chance),
      h("dl", {}, h("dt", {}, t("You")), h("dd", {}, paragraph(...told, more))),
      turn.left > turn.start &&
        buttonRow(button(t("Watch it"), () => this.#watchOwn(turn), "small")),
    ];
  }

  /** @param {ReviewedTurn} turn @returns {Child[]} */
  #mistake(turn) {
    const { real } = this.#whatIf.trial;
    const remedy = remedyOf(turn, real);
    const isAllSeen = !real.positionAt(turn.start).unseen;
    const watch = () => this.#watchRemedy(remedy);
    const retry = () => tryAgain(this.#whatIf, turn, remedy, watch);
    const isTask = isShort(remedy) && turn.hasDraw && !turn.cards;
    return [
      h("p", { class: "verdict" }, paragraph(playOf(turn), partWonBack(turn))),
      ...(isAllSeen ? this.#showParting(turn, remedy) : this.#showTables(turn, remedy)),
      buttonRow(
        button(isTask ? t("Show me") : t("Watch it"), watch, "small"),
        isTask && button(t("Try again"), retry, "small primary"),
      ),
      this.#difference(turn, remedy),
    ];
  }

  /** Show the table that the player left. Returns the switch to the better one, and the reason. @param {ReviewedTurn} turn @param {Remedy} remedy */
  #showTables(turn, { from, line, steps, gestures, chance, reason }) {
    const offer = { from, line, isSure: false };
    const arrow = from === turn.left ? gestures[0].arrow : undefined;
    /** @param {Side} side */
    const show = (side) =>
      this.#walk.show(
        side === "worse"
          ? { at: turn.left, turn, side, offer, reason, arrow }
          : { at: from, turn, side, offer, reason, ahead: steps.length },
      );
    const chances = { aim: turn.aim, isExact: turn.is_exact, worse: turn.played, better: chance };
    const { element, mark } = tableSwitch(turn.hasOdds ? chances : null, show);
    this.#markSide = mark;
    show("worse");
    return [element, h("p", { class: "why" }, whyOf(reason))];
  }

  /** With every card seen a turn runs to the game's end, so show where the win parts from it. Returns what that achieves. @param {ReviewedTurn} turn @param {Remedy} remedy */
  #showParting(turn, { from, line, gestures }) {
    const offer = { from, line, isSure: true };
    this.#walk.show({ at: from, turn, offer, arrow: gestures[0].arrow });
    return [h("p", { class: "why" }, paragraph(t("There was a better turn."), turn.reason))];
  }

  /** Returns what the player did where the two turns part, and what was better. @param {ReviewedTurn} turn @param {Remedy} remedy */
  #difference(turn, remedy) {
    const [own] = this.#ownGestures(remedy.from, turn);
    return h(
      "dl",
      {},
      own && h("dt", {}, t("You")),
      own && h("dd", {}, own.words),
      h("dt", {}, t("Better")),
      h("dd", {}, remedyWords(remedy)),
    );
  }

  /** @param {number} from @param {ReviewedTurn} turn */
  #ownGestures(from, { end }) {
    const { real } = this.#whatIf.trial;
    return gesturesIn(real.positionAt(from), real.steps.slice(from, end));
  }

  /** @param {Remedy} remedy */
  #watchRemedy(remedy) {
    const { from, line, steps } = remedy;
    this.#whatIf.offer(from, line, paragraph(t("The better turn:"), remedyWords(remedy)));
    if (steps.length) this.#whatIf.playTo(from + steps.length);
    else this.#whatIf.stage.board.point(remedy.gestures[0].arrow);
  }

  /** @param {ReviewedTurn} turn */
  #watchOwn({ start, left, end }) {
    const line = this.#whatIf.trial.real.steps.slice(start, end).map(({ move }) => move);
    this.#whatIf.offer(start, line, t("This is the turn as you played it."));
    this.#whatIf.playTo(left);
  }
}
