/**
 * Hints. The server sends a whole plan, and it is given move by move for as long as the player
 * keeps to it, so following a sure hint never strays from its line to the win.
 */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Hint, Option, View} from "../types.js" */

import { getHint } from "../api/engine.js";
import { h } from "../lib/dom.js";
import { estimate, sentence } from "../lib/words.js";
import { lead } from "../play/choices.js";
import { describeAdvice } from "../play/speech.js";
import { button } from "../shell/widgets.js";
import { settings } from "../store/settings.js";

/**
 * `fair` is null for a review's line, which stands whichever kind of hint is chosen.
 * @typedef {{hint: Hint, fair: boolean | null, start: number, path: string[]}} Plan
 */

export class Hints {
  /** @type {Plan | null} */
  #plan = null;
  /** @type {Option | null} */
  #offered = null;
  /** @type {AbortController | null} */
  #asking = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.game.moved.listen(() => {
      this.#offered = null;
      this.#asking?.abort();
      this.#asking = null;
    });
  }

  ask() {
    this.#stage.player.whenReady((view) => {
      const plan = this.#planInForce();
      if (plan) this.#offer(plan, view);
      else if (!this.#asking && !view.table.status.won) this.#fetch(view);
    });
  }

  /** Make the move that is on offer. */
  play() {
    if (this.#offered) this.#stage.player.take(this.#offered);
  }

  /**
   * Take a plan that starts from the position on the table.
   * @param {Hint} hint
   * @param {Plan["fair"]} fair
   */
  adopt(hint, fair) {
    const { moves } = this.#stage.game.record;
    this.#plan = { hint, fair, start: moves.length, path: [...moves, ...hint.moves].map(listed) };
    return this.#plan;
  }

  #planInForce() {
    const [plan, { moves }] = [this.#plan, this.#stage.game.record];
    if (!plan || plan.fair === !settings.fairHints) return null;
    const isWithin = plan.start <= moves.length && moves.length < plan.path.length;
    return isWithin && moves.every((move, index) => listed(move) === plan.path[index])
      ? plan
      : null;
  }

  /** @param {View} view */
  async #fetch(view) {
    const { game, strip } = this.#stage;
    const [asking, fair] = [new AbortController(), settings.fairHints];
    const signal = AbortSignal.any([asking.signal, game.closed]);
    this.#asking = asking;
    strip.say("Thinking…");
    try {
      this.#offer(this.adopt(await getHint({ ...game.record, fair }, signal), fair), view);
    } catch (error) {
      if (!signal.aborted) strip.say(sentence(/** @type {Error} */ (error).message));
    }
    if (this.#asking === asking) this.#asking = null;
  }

  /** @param {Plan} plan @param {View} view */
  #offer({ hint, start }, view) {
    const { game, board, strip, isReplaying } = this.#stage;
    if (isReplaying) return;
    const index = game.at - start;
    const option = view.options.find((option) => lead(option).move === hint.moves[index]);
    game.tookAdvice();
    if (!option) return strip.say(nothingToTry(hint));
    const reason = hint.reasons[index];
    const [what, route] = describeAdvice(lead(option), game.table, game.setting).split(
      /(?= from )/,
    );
    this.#offered = option;
    board.point(lead(option));
    strip.say(
      [
        h("b", {}, label(hint)),
        ` ${what}`,
        h("span", { class: "route" }, route),
        reason ? `. It ${reason}.` : ".",
      ],
      button("Play it", () => this.#playByButton(), "small"),
    );
  }

  /** The button goes with its hint, so focus needs somewhere else to be. */
  #playByButton() {
    this.play();
    if (document.activeElement === document.body) this.#stage.focusTable();
  }
}

/** Foundations that want the same rank are all one to a plan. @param {string} move */
const listed = (move) => move.replace(/^(\d+)-f\d+$/, "$1-h");

/**
 * Where the hint comes from, and how far it can be trusted.
 * @param {Hint} hint
 */
function label({ sure, source, verdict, chance }) {
  if (sure) return source === "fair" ? "Fair hint, sure to win." : "Looks ahead, sure to win.";
  const lost = verdict === "unwinnable" ? "This game cannot be won. " : "";
  if (source === "rule-of-thumb") return `${lost}Rule of thumb.`;
  const odds = chance === null || lost ? "" : `, ${estimate(chance)} to win`;
  return `${lost}Fair hint${odds}.`;
}

/** @param {Hint} hint */
function nothingToTry({ verdict }) {
  return verdict === "unwinnable"
    ? "This game cannot be won from here. Undo, or review it from the menu."
    : "No useful move was found. Whether the game can still be won is not known.";
}
