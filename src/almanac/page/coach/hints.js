/** Hints: the next move in the strip and on the table, and the whole turn beneath it. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Hint, Step} from "../types.js" */
/** @import {Plan} from "./plan.js" */

import { getHint } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { estimate, sentence } from "../lib/words.js";
import { describeAdvice, drawWords } from "../play/speech.js";
import { parseMove } from "../rules/moves.js";
import { waiting } from "../shell/waiting.js";
import { button } from "../shell/widgets.js";
import { changeSettings, settings } from "../store/settings.js";
import { isFollowed, keptPlan, planFrom, restOf } from "./plan.js";
import { TurnPanel } from "./turn-panel.js";

const LOST = "This game cannot be won from here. Undo, or review it from the menu.";

export class Hints {
  /** With real cards there is no stock to look ahead in. */
  isAlwaysFair = false;
  /** @type {Plan | null} */
  #plan = null;
  /** @type {Step | null} */
  #offered = null;
  /** @type {AbortController | null} */
  #asking = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.turn = new TurnPanel(
      stage,
      () => this.ask(),
      () => this.#changeKind(),
    );
    stage.strip.changed.listen(() => {
      this.#offered = null;
    });
    stage.game.moved.listen(() => {
      this.#stopAsking();
      const rest = restOf(this.#plan, stage.game);
      this.turn.follow(isFollowed(this.#plan, stage.game) ? rest : null);
    });
  }

  ask() {
    const { game, strip } = this.#stage;
    if (game.isLost) return strip.say(LOST);
    const plan = [this.#plan, keptPlan(game)].find((each) => this.#isInForce(each));
    if (plan) this.#offer(plan);
    else if (!game.position.isWon) this.#fetch();
  }

  /** Make the move that is on offer. */
  play() {
    if (this.#offered) this.#stage.player.take([parseMove(this.#offered.move)]);
  }

  /**
   * Offer these moves from the position on the table, whichever kind of hint is chosen.
   * @param {string[]} moves
   * @param {boolean} sure
   */
  adopt(moves, sure) {
    /** @type {Hint} */
    const hint = {
      moves,
      sure,
      reasons: [],
      chance: null,
      source: sure ? "solver" : "fair",
      verdict: sure ? "winnable" : "unknown",
    };
    this.#plan = planFrom(this.#stage.game, hint, null);
    this.ask();
  }

  /** What was said for want of time is not worth keeping. @param {Plan | null} plan */
  #isInForce(plan) {
    const isWanted = plan && plan.fair !== !this.#isFair && !plan.hint.busy;
    return isWanted && restOf(plan, this.#stage.game).length > 0;
  }

  get #isFair() {
    return this.isAlwaysFair || settings.fairHints;
  }

  #changeKind() {
    changeSettings({ fairHints: !settings.fairHints });
    this.#plan = null;
    this.#stopAsking();
    this.ask();
  }

  #stopAsking() {
    this.#asking?.abort();
    this.#asking = null;
  }

  async #fetch() {
    const { game, strip } = this.#stage;
    strip.say([waiting("Thinking…")]);
    if (this.#asking) return;
    const [asking, fair] = [new AbortController(), this.#isFair];
    const signal = AbortSignal.any([asking.signal, game.closed]);
    this.#asking = asking;
    try {
      this.#offer(planFrom(game, await getHint({ ...game.record, fair }, signal), fair));
    } catch (error) {
      if (!signal.aborted) strip.say(sentence(/** @type {Error} */ (error).message));
    }
    if (this.#asking === asking) this.#asking = null;
  }

  /** @param {Plan} plan */
  #offer(plan) {
    const [{ hint, start }, { game, board, strip, isReplaying }] = [plan, this.#stage];
    if (isReplaying) return;
    const index = game.at - start;
    const move = hint.moves[index];
    this.#plan = plan;
    game.tookAdvice();
    if (!move) return strip.say(nothingToTry(hint));
    const [[step], reason] = [game.ahead([move]), hint.reasons[index]];
    if (!step) return this.#offerUnknownDraw(hint, index);
    const [what, route] = describeAdvice(step, game.table, game.setting).split(/(?= from )/);
    this.turn.show(restOf(plan, game));
    board.point(step);
    strip.say(
      [
        h("b", {}, label(hint)),
        ` ${what}`,
        h("span", { class: "route" }, route),
        reason ? `. It ${reason}.` : ".",
      ],
      button("Play it", () => this.#playByButton(), "small"),
    );
    this.#offered = step;
  }

  /** @param {Hint} hint @param {number} index */
  #offerUnknownDraw(hint, index) {
    const { strip, player, game } = this.#stage;
    const draw = drawWords(game.setting).advice;
    const words = [h("b", {}, label(hint)), ` ${draw}. It ${hint.reasons[index]}.`];
    this.turn.show(["d"]);
    strip.say(
      words,
      button("Enter it", () => player.deal(), "small"),
    );
  }

  /** The button goes with its hint, so focus needs somewhere else to be. */
  #playByButton() {
    this.play();
    if (document.activeElement === document.body) this.#stage.focusTable();
  }
}

/**
 * Where the hint comes from, and how far it can be trusted.
 * @param {Hint} hint
 */
function label({ sure, source, verdict, chance, busy }) {
  if (sure) return source === "fair" ? "Fair hint, sure to win." : "Looks ahead, sure to win.";
  if (busy) return "Rule of thumb, as the solver had no room just now.";
  const lost = verdict === "unwinnable" ? "This game cannot be won. " : "";
  if (source === "rule-of-thumb") return `${lost}Rule of thumb.`;
  const odds = chance === null || lost ? "" : `, ${estimate(chance)} to win`;
  return `${lost}Fair hint${odds}.`;
}

/** @param {Hint} hint */
function nothingToTry({ verdict }) {
  return verdict === "unwinnable"
    ? LOST
    : "No useful move was found. Whether the game can still be won is not known.";
}
