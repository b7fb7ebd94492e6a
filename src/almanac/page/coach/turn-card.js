/** One turn of a review: why another was better, what to change, and the way to try it again. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Exercise, Fix, Turn} from "../types.js" */
/** @import {Walkthrough} from "./walkthrough.js" */

import { fill, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { Signal } from "../lib/signal.js";
import { paragraph } from "../lib/words.js";
import { gestureOf, gesturesIn } from "../play/gestures.js";
import { addressOf, go } from "../shell/navigation.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button, buttonRow } from "../shell/widgets.js";
import { luckOf, playOf, points } from "./verdicts.js";

/** A task has at most so many gestures, which may begin with some of the player's own. */
const MOST_GESTURES = 3;

export class TurnCard {
  element = h("div", { class: "turn-card", role: "status" });
  /** Sent with the turn on show. @type {Signal<number>} */
  shown = new Signal();
  #game;
  #walk;
  #turns;

  /** @param {Stage} stage @param {Walkthrough} walk @param {Turn[]} turns */
  constructor({ game }, walk, turns) {
    this.#game = game;
    this.#walk = walk;
    this.#turns = turns;
  }

  /** @param {number} index */
  show(index) {
    const turn = this.#turns[index];
    if (turn.fix) this.#say(...this.#fixed(turn, turn.fix, index));
    else if (turn.better.length) this.#say(...this.#toWatch(turn));
    else {
      this.#walk.showBefore(turn.start);
      this.#say(h("p", {}, `${playOf(turn)} ${luckOf(turn)}`));
    }
    this.shown.send(index);
  }

  /** A win that the solver found. @param {number} at @param {string[]} line */
  showWin(at, line) {
    const first = this.#walk.offer(at, line, true);
    this.#say(
      h(
        "p",
        {},
        paragraph(
          t("Seeing the stock, move {move} would be this.", { move: at + 1 }),
          first?.words,
        ),
      ),
    );
    this.shown.send(-1);
  }

  /** @param {Child[]} parts */
  #say(...parts) {
    fill(this.element, ...parts);
    this.element.closest(".replay")?.scrollTo(0, 0);
  }

  /** @param {Turn} turn @param {Fix} fix @param {number} index */
  #fixed({ start, end }, fix, index) {
    const [{ timeline }, at] = [this.#game, start + fix.kept];
    const [played] = gesturesIn(timeline.positionAt(at), timeline.steps.slice(at, end));
    const better = this.#gesturesOf(fix, at);
    const offer = () => {
      this.#walk.offer(at, fix.moves.slice(fix.kept), false, better[0].arrow);
    };
    const play = () => {
      offer();
      this.#walk.animate();
    };
    const gain = tn(
      "That wins back {count} point.",
      "That wins back {count} points.",
      points(fix.gain),
    );
    offer();
    return [
      h("p", { class: "why" }, paragraph(t("There was a better turn."), fix.reason, gain)),
      h(
        "dl",
        {},
        h("dt", {}, t("You")),
        h("dd", {}, played.words),
        h("dt", {}, t("Better")),
        h("dd", {}, better.map(({ words }) => words).join(" ")),
      ),
      buttonRow(
        fix.gestures.length > 0 && button(t("Show me"), play, "small"),
        button(t("Try again"), () => this.#retry(index, fix), "small primary"),
      ),
    ];
  }

  /** With the draw that ends them, and without the automatic moves. @param {Fix} fix @param {number} at */
  #gesturesOf({ kept, moves, gestures }, at) {
    const steps = this.#game.ahead(moves.slice(kept), at);
    let before = this.#game.timeline.positionAt(at);
    return [...gestures, ["d"]].map(({ length }) => {
      const all = steps.splice(0, length);
      const own = all.slice(
        0,
        [...all.map(({ target }) => /^f/.test(target)), true].indexOf(true) + 1,
      );
      const meant = own.length > 1 && own[own.length - 1].automatic ? own.slice(0, -1) : own;
      const gesture = gestureOf(before, meant);
      before = all.at(-1)?.after ?? before;
      return gesture;
    });
  }

  /** What only a long way round would mend is told by its goal, and is never a task. @param {Turn} turn */
  #toWatch(turn) {
    const { moves } = this.#game.record;
    const isSure = turn.cost === 1 || turn.passes > 0;
    const kept = Math.max(
      0,
      turn.better.findIndex((move, at) => move !== moves[turn.start + at]),
    );
    const [at, line] = [turn.start + kept, turn.better.slice(kept)];
    const offer = () => this.#walk.offer(at, line, isSure);
    const watch = () => {
      offer();
      this.#walk.animate();
    };
    const first = offer();
    const isLong = line.length > MOST_GESTURES + 1;
    const why = paragraph(
      t("There was a better turn."),
      turn.reason,
      isLong
        ? tn(
            "It takes {count} move, so it is only to watch.",
            "It takes {count} moves, so it is only to watch.",
            line.length,
          )
        : "",
      playOf(turn),
    );
    return [
      h("p", { class: "why" }, why),
      first?.arrow.target || line.length > 1
        ? buttonRow(button(t("Watch it"), watch, "small"))
        : h("dl", {}, h("dt", {}, t("Better")), h("dd", {}, first?.words)),
    ];
  }

  /** It begins a little before the change, so that there is something to find. @param {number} index @param {Fix} fix */
  #retry(index, fix) {
    const [{ timeline, record, sitting }, { start, end }] = [this.#game, this.#turns[index]];
    const own = gesturesIn(
      timeline.positionAt(start),
      timeline.steps.slice(start, start + fix.kept),
    );
    const chosen = own.filter(({ steps }) => !steps[0].automatic);
    const first =
      chosen[Math.max(0, chosen.length - MOST_GESTURES + Math.max(1, fix.gestures.length))];
    const at = first ? timeline.steps.indexOf(first.steps[0]) : start + fix.kept;
    /** @type {Exercise} */
    const exercise = {
      kind: "retry",
      task: { answer: fix.moves.slice(at - start), trap: record.moves.slice(at, end) },
      from: { ...visitTo(sitting), past: true, turn: index },
      address: addressOfGame(sitting),
    };
    go(addressOf({ ...record, moves: record.moves.slice(0, at) }), { exercise });
  }
}
