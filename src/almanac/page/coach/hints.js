/** Hints: the next gesture and why, in the strip and on the table. */

/** @import {Gesture} from "../play/gestures.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {GameInfo, Hint} from "../types.js" */
/** @import {Plan} from "./plan.js" */

import { hintConnection } from "../engine/connection.js";
import { adviser } from "../hints/adviser.js";
import { reasonFor } from "../hints/reasons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { sentence } from "../lib/words.js";
import { gainOfRun, gestureOf, gesturesIn } from "../play/gestures.js";
import { passAfter } from "../play/passes.js";
import { realGestures } from "../play/real-cards.js";
import { describeRoute } from "../play/speech.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { parseMove } from "../rules/moves.js";
import { observed } from "../rules/observation.js";
import { waiting } from "../shell/waiting.js";
import { button } from "../shell/widgets.js";
import { changeSettings, settings } from "../store/settings.js";
import { isFollowed, keptPlan, planFrom, rejoined, restOf } from "./plan.js";
import { noteLost } from "./scoring.js";
import { basisOf, openWholeHint, provesLoss } from "./whole-hint.js";

/**
 * Return what is said in place of a hint in a lost game. Games with house rules have no review.
 * @param {GameInfo} info
 */
const lostMessage = (info) =>
  hasHouseRules(info)
    ? t("This game cannot be won from here. You can still undo.")
    : t("This game cannot be won from here. Undo, or review it from the menu.");

export class Hints {
  /** With real cards there is no stock to look ahead in. */
  isAlwaysFair = false;
  /** What is said in place of a hint, while a task is set. */
  refusal = "";
  /** @type {Plan | null} */
  #plan = null;
  /** The turn whose first gesture is on show. @type {Gesture[]} */
  #offered = [];
  /** @type {AbortController | null} */
  #asking = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    const { game, strip, board } = stage;
    this.#stage = stage;
    strip.changed.listen(() => {
      this.#offered = [];
    });
    game.moved.listen(({ cause }) => {
      this.#stopAsking();
      if (cause === "play" && this.#plan && !isFollowed(this.#plan, game))
        this.#plan = rejoined(this.#plan, game) ?? (this.#plan.hint.sure ? this.#plan : null);
    });
    stage.dismissed.listen(() => {
      if (!this.#offered.length) return;
      strip.clear();
      board.point(null);
    });
  }

  /** Whether advice that the player is following goes on with a draw. */
  get advisesDraw() {
    const { game } = this.#stage;
    return [this.#plan, keptPlan(game)].some((plan) => restOf(plan, game)[0] === "d");
  }

  ask() {
    const { game, info, strip } = this.#stage;
    if (this.refusal || game.isLost) return strip.say(this.refusal || lostMessage(info));
    const plan = [this.#plan, keptPlan(game)].find((each) => this.#isInForce(each));
    if (plan) this.#offer(plan);
    else if (!game.position.isWon) this.#fetch();
  }

  /** Make the gesture that is on offer. The rest of its turn is then offered unasked. */
  play() {
    const [{ player, game }, [gesture, next]] = [this.#stage, this.#offered];
    if (!gesture) return;
    if (!gesture.steps.length) return player.deal();
    player.take(gesture.steps.map((step) => parseMove(step.move)));
    if (next && this.#isInForce(this.#plan) && !game.isLost) this.ask();
  }

  /** Make the whole turn that is on offer. */
  playTurn() {
    const [{ player }, turn] = [this.#stage, this.#offered];
    const moves = turn.flatMap(({ steps }) => steps.map((step) => parseMove(step.move)));
    if (moves.length) player.take(moves);
    if (turn.at(-1)?.steps.length === 0) player.deal();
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
      chance: null,
      source: sure ? "solver" : "fair",
      verdict: sure ? "winnable" : "unknown",
    };
    this.#plan = planFrom(this.#stage.game, hint, null);
    this.ask();
  }

  /** What was said for want of memory is not worth keeping. @param {Plan | null} plan */
  #isInForce(plan) {
    const isWanted = plan && plan.fair !== !this.#isFair && !plan.hint.busy;
    return isWanted && restOf(plan, this.#stage.game).length > 0;
  }

  get #isFair() {
    return this.isAlwaysFair || settings.fairHints;
  }

  /** @param {boolean} fairHints */
  #changeKind(fairHints) {
    changeSettings({ fairHints });
    this.#plan = null;
    this.#stopAsking();
    this.#fetch();
  }

  #stopAsking() {
    this.#asking?.abort();
    this.#asking = null;
  }

  async #fetch() {
    const { game, strip } = this.#stage;
    strip.say([waiting(t("Thinking…"), hintConnection)]);
    if (this.#asking) return;
    const [asking, fair] = [new AbortController(), this.#isFair];
    const signal = AbortSignal.any([asking.signal, game.closed]);
    this.#asking = asking;
    try {
      const hint = await adviser[fair ? "fairHint" : "hint"](game.position, signal);
      signal.throwIfAborted();
      this.#offer(planFrom(game, hint, fair));
    } catch (error) {
      if (!signal.aborted) strip.say(sentence(/** @type {Error} */ (error).message));
    }
    if (this.#asking === asking) this.#asking = null;
  }

  /** @param {Plan} plan */
  #offer(plan) {
    const [{ hint, start }, { game, info, board, strip, isReplaying }] = [plan, this.#stage];
    if (isReplaying) return;
    this.#plan = plan;
    game.tookAdvice();
    if (provesLoss(hint)) noteLost(game);
    const rest = hint.moves.slice(game.at - start);
    const turn = this.#turnOf(rest);
    if (!turn.length) return strip.say(nothingToTry(hint, info));
    const [{ steps, arrow, words }] = turn;
    const why =
      steps.length > 1
        ? arrow.count > 1 && /^\d/.test(arrow.target) && gainOfRun(game.position, arrow)
        : reasonFor(observed(game.position), rest);
    const passes = info.passes > 1 ? passAfter(info, [...game.record.moves, ...rest]) : null;
    const more = () =>
      openWholeHint(this.#stage, hint, turn, {
        playTurn: () => this.playTurn(),
        changeKind: this.isAlwaysFair ? null : (isFair) => this.#changeKind(isFair),
      });
    board.point(arrow);
    strip.say(
      [
        [provesLoss(hint) && t("This game cannot be won."), words, why, ""]
          .filter((part) => typeof part === "string")
          .join(" "),
        arrow.target && h("span", { class: "unseen" }, `${describeRoute(arrow, game.setting)} `),
        h(
          "button",
          { type: "button", class: "basis", "aria-haspopup": "dialog", onclick: more },
          basisOf(hint, game.position.unseen, passes),
        ),
      ],
      button(steps.length ? t("Play it") : t("Enter it"), () => this.#playByButton(), "small"),
    );
    this.#offered = turn;
  }

  /** The gestures up to the next draw. @param {string[]} plan */
  #turnOf(plan) {
    const { game } = this.#stage;
    const moves = plan.slice(0, plan.indexOf("d") + 1 || plan.length);
    const steps = game.ahead(moves);
    const gestures = (game.attempt.real ? realGestures : gesturesIn)(game.position, steps);
    return steps.length < moves.length ? [...gestures, gestureOf(game.position, [])] : gestures;
  }

  /** The button goes with its hint, so focus needs somewhere else to be. */
  #playByButton() {
    this.play();
    if (document.activeElement !== document.body) return;
    if (!this.#stage.strip.focusAction()) this.#stage.focusTable();
  }
}

/** @param {Hint} hint @param {GameInfo} info */
function nothingToTry(hint, info) {
  return provesLoss(hint)
    ? lostMessage(info)
    : t("No useful move was found. Whether the game can still be won is not known.");
}
