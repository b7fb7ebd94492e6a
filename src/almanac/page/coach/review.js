/** The review: where the game was lost, the better move, and the whole game to step through. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Review, Step} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { getReview, getView } from "../api/engine.js";
import { h } from "../lib/dom.js";
import { estimate } from "../lib/words.js";
import { lead } from "../play/choices.js";
import { describeAdvice, describeStep } from "../play/speech.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { causeOf, chart, falls } from "./chart.js";
import { caption, openReplay } from "./replay.js";

/** @param {Stage} stage @param {Hints} hints */
export function review(stage, hints) {
  const { game } = stage;
  const progress = h("progress", { value: 0, "aria-label": "Progress of the review" });
  /** @param {number} share */
  const onProgress = (share) => progress.setAttribute("value", String(share));
  openReplay(stage, "Review", [caption("Going over the game…"), progress], async (ended) => {
    const found = await getReview(game.record, onProgress, ended);
    const better = await betterMove(stage, found, ended);
    game.tookAdvice();
    return new Walkthrough(stage, hints, found, better).parts();
  });
}

/** @param {Stage} stage @param {Review} found @param {AbortSignal} ended */
async function betterMove({ game: { record } }, { last_winnable, mistake, line }, ended) {
  if (last_winnable === null || !mistake) return null;
  const view = await getView({ ...record, moves: record.moves.slice(0, last_winnable) }, ended);
  return view.options.map(lead).find((step) => step.move === line[0]) ?? null;
}

class Walkthrough {
  #caption = caption();
  #at = 0;
  #stage;
  #hints;
  #found;
  #better;
  #chances;
  #chart;

  /** @param {Stage} stage @param {Hints} hints @param {Review} found @param {Step | null} better */
  constructor(stage, hints, found, better) {
    const { timeline, at, setting } = stage.game;
    this.#stage = stage;
    this.#hints = hints;
    this.#found = found;
    this.#better = better;
    this.#chances = found.chances[0] === null ? null : found.chances;
    const home = timeline.tables.slice(0, at + 1).map(({ status }) => status.home / setting.size);
    const steps = timeline.steps.slice(0, at);
    const turningPoint = better && found.last_winnable;
    this.#chart = chart(this.#chances ?? home, steps, turningPoint, (at) => this.#show(at));
    this.#show(turningPoint ?? at);
  }

  parts() {
    const key = this.#chances
      ? [
          "Fair player’s chance",
          h("i", { class: "luck" }, "bad luck"),
          h("i", { class: "slip" }, "your move"),
        ]
      : ["Cards home"];
    return [
      h("p", { class: "summary" }, this.#found.summary),
      h("figure", {}, this.#chart.element, h("figcaption", {}, ...key)),
      this.#caption,
      buttonRow(
        iconButton("back", "Step back", () => this.#show(this.#at - 1)),
        iconButton("forward", "Step forward", () => this.#show(this.#at + 1)),
        this.#better &&
          button("Turning point", () => this.#show(this.#found.last_winnable ?? 0), "small"),
        button("Play from here", () => this.#playOn(), "small primary"),
      ),
    ];
  }

  get #isAtTurningPoint() {
    return this.#better !== null && this.#at === this.#found.last_winnable;
  }

  /** @param {number} at */
  #show(at) {
    const { game, board } = this.#stage;
    if (at < 0 || at > game.at) return;
    this.#at = at;
    board.show(game.timeline.tables[at]);
    board.point(this.#isAtTurningPoint ? this.#better : null);
    this.#caption.textContent = this.#words();
    this.#chart.show(at, `Move ${at} of ${game.at}`);
  }

  #words() {
    const [at, { timeline, setting }] = [this.#at, this.#stage.game];
    const { steps, tables } = timeline;
    if (this.#better && this.#isAtTurningPoint) {
      const advice = describeAdvice(this.#better, tables[at], setting);
      return `Better for move ${at + 1}: ${advice[0].toLowerCase()}${advice.slice(1)}.`;
    }
    const made = at
      ? `Move ${at}: ${describeStep(steps[at - 1], tables[at - 1], setting)}`
      : "The deal.";
    return `${made} ${this.#odds()}`;
  }

  #odds() {
    const [at, chances, { steps, tables }] = [this.#at, this.#chances, this.#stage.game.timeline];
    if (!chances || chances[at] === null || tables[at].status.won) return "";
    const [before, now] = [at - 1, at].map((index) => estimate(chances[index] ?? 0));
    if (!falls(chances, at)) return `Chance ${now}.`;
    const blame = causeOf(steps[at - 1]) === "luck" ? "The draw" : "This move";
    return `${blame} cut the chance from ${before} to ${now}.`;
  }

  #playOn() {
    this.#stage.endReplay();
    this.#stage.game.rewind(this.#at);
    if (!this.#isAtTurningPoint) return;
    const plan = { moves: this.#found.line, reasons: [], chance: null };
    this.#hints.adopt({ ...plan, sure: true, source: "solver", verdict: "winnable" }, null);
    this.#hints.ask();
  }
}
