/** Showing hints: the next gesture and its reason in the strip, and its arrow on the table. */

/** @import {Gesture} from "../play/gestures.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {GameInfo, Hint} from "../types.js" */
/** @import {Plan} from "./plan.js" */

import { hintConnection } from "../engine/connection.js";
import { adviser } from "../hints/adviser.js";
import { reasonFor } from "../hints/reasons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { paragraph, sentence } from "../lib/words.js";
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
import { isFollowed, rejoinPlan, remainingMoves, savedPlan, startPlan } from "./plan.js";
import { noteLost } from "./scoring.js";
import { describeBasis, openWholeHint, provesLoss } from "./whole-hint.js";

/**
 * The hints of one game screen. It keeps the plan of the last hint for as long as the player
 * follows it.
 */
export class Hints {
  /** Whether every hint is a fair one, as with real cards, which have no stock to look ahead in. */
  isAlwaysFair = false;
  /** What is said in place of a hint, while an exercise forbids them. */
  refusal = "";
  /** @type {Plan | null} */
  #plan = null;
  /**
   * The turn whose first gesture is on show.
   * @type {Gesture[]}
   */
  #offered = [];
  /**
   * Aborts the search that is under way.
   * @type {AbortController | null}
   */
  #request = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    const { game, strip, board } = stage;
    this.#stage = stage;
    strip.changed.listen(() => {
      this.#offered = [];
    });
    game.moved.listen(({ cause }) => {
      this.#cancelSearch();
      if (cause === "play") this.#reconcilePlan();
    });
    stage.dismissed.listen(() => {
      if (!this.#offered.length) return;
      strip.clear();
      board.point(null);
    });
  }

  /** Whether the next move of a plan that the player is following is a draw. */
  get advisesDraw() {
    const { game } = this.#stage;
    return [this.#plan, savedPlan(game)].some((plan) => remainingMoves(plan, game)[0] === "d");
  }

  /**
   * Show a hint: the next gesture of a plan that still applies, or else of a new search. Or say why
   * there is none.
   */
  ask() {
    const { game, info, strip } = this.#stage;
    if (this.refusal || game.isLost) return strip.say(this.refusal || lostMessage(info));
    const plan = [this.#plan, savedPlan(game)].find((each) => this.#applies(each));
    if (plan) this.#showNextGesture(plan);
    else if (!game.position.isWon) this.#search();
  }

  /** Make the gesture that is on show. If its turn has another, show that one next. */
  play() {
    const { player, game } = this.#stage;
    const [gesture, next] = this.#offered;
    if (!gesture) return;
    if (!gesture.steps.length) return player.deal();
    player.take(gesture.steps.map((step) => parseMove(step.move)));
    if (next && this.#applies(this.#plan) && !game.isLost) this.ask();
  }

  /** Make the whole turn whose first gesture is on show. */
  playTurn() {
    const { player } = this.#stage;
    const turn = this.#offered;
    const moves = turn.flatMap(({ steps }) => steps.map((step) => parseMove(step.move)));
    if (moves.length) player.take(moves);
    if (turn.at(-1)?.steps.length === 0) player.deal();
  }

  /**
   * Take these moves as the plan from the position on the table, whichever kind of hint is chosen,
   * and show the first.
   * @param {string[]} moves
   * @param {boolean} sure Whether they are known to win.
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
    this.#plan = startPlan(this.#stage.game, hint, null);
    this.ask();
  }

  /**
   * After a move that leaves the plan, rejoin the plan if possible. Otherwise drop it, unless it is
   * sure to win.
   */
  #reconcilePlan() {
    const { game } = this.#stage;
    const plan = this.#plan;
    if (!plan || isFollowed(plan, game)) return;
    this.#plan = rejoinPlan(plan, game) ?? (plan.hint.sure ? plan : null);
  }

  /**
   * Return whether a plan can give the next hint: it is of the chosen kind, has been followed, and
   * has moves left. A plan that the solver made while short of memory never can.
   * @param {Plan | null} plan
   */
  #applies(plan) {
    if (!plan || plan.hint.busy) return false;
    const isOtherKind = plan.fair === !this.#isFair;
    return !isOtherKind && remainingMoves(plan, this.#stage.game).length > 0;
  }

  /** Whether hints are now to use only the cards that have been seen. */
  get #isFair() {
    return this.isAlwaysFair || settings.fairHints;
  }

  /**
   * Save the player's choice between fair hints and those that look ahead, and search for a new
   * hint.
   * @param {boolean} fairHints
   */
  #changeKind(fairHints) {
    changeSettings({ fairHints });
    this.#plan = null;
    this.#cancelSearch();
    this.#search();
  }

  #cancelSearch() {
    this.#request?.abort();
    this.#request = null;
  }

  /**
   * Search for a hint of the chosen kind, unless a search is under way, and show it or the error.
   */
  async #search() {
    const { game, strip } = this.#stage;
    strip.say([waiting(t("Thinking…"), hintConnection)]);
    if (this.#request) return;
    const request = new AbortController();
    const signal = AbortSignal.any([request.signal, game.closed]);
    const isFair = this.#isFair;
    this.#request = request;
    try {
      const hint = await adviser[isFair ? "fairHint" : "hint"](game.position, signal);
      signal.throwIfAborted();
      this.#showNextGesture(startPlan(game, hint, isFair));
    } catch (error) {
      if (!signal.aborted) strip.say(sentence(/** @type {Error} */ (error).message));
    }
    if (this.#request === request) this.#request = null;
  }

  /**
   * Make this the plan, and show its next gesture in words and as an arrow. Mark the game as
   * hinted, and as lost if the hint proves that. Do nothing during a replay.
   * @param {Plan} plan
   */
  #showNextGesture(plan) {
    const { game, info, board, strip, isReplaying } = this.#stage;
    if (isReplaying) return;
    const { hint, start } = plan;
    this.#plan = plan;
    game.markHinted();
    if (provesLoss(hint)) noteLost(game);
    const moves = hint.moves.slice(game.at - start);
    const turn = this.#firstTurnOf(moves);
    if (!turn.length) return strip.say(noMoveMessage(hint, info));
    const [gesture] = turn;
    const { steps, arrow, words } = gesture;
    const warning = provesLoss(hint) && t("This game cannot be won.");
    const advice = paragraph(warning, words, this.#reasonFor(gesture, moves));
    const route = arrow.target && `${describeRoute(arrow, game.setting)} `;
    const playLabel = steps.length ? t("Play it") : t("Enter it");
    board.point(arrow);
    strip.say(
      [
        `${advice} `,
        route && h("span", { class: "unseen" }, route),
        this.#basisButton(hint, moves, turn),
      ],
      button(playLabel, () => this.#playAndMoveFocus(), "small"),
    );
    this.#offered = turn;
  }

  /**
   * Return the reason for a hint's first gesture as a sentence, or "" if there is none to give.
   * @param {Gesture} gesture
   * @param {string[]} moves The hint's moves from the position on the table.
   */
  #reasonFor({ steps, arrow }, moves) {
    const { position } = this.#stage.game;
    if (steps.length <= 1) return reasonFor(observed(position), moves);
    const movesRun = arrow.count > 1 && /^\d/.test(arrow.target);
    return movesRun ? gainOfRun(position, arrow) : "";
  }

  /**
   * Return the button that says how far a hint can be trusted, and opens the dialog of its whole
   * turn.
   * @param {Hint} hint
   * @param {string[]} moves The hint's moves from the position on the table.
   * @param {Gesture[]} turn
   */
  #basisButton(hint, moves, turn) {
    const { game, info } = this.#stage;
    const passes = info.par ? passAfter(info, [...game.record.moves, ...moves]) : null;
    const onclick = () =>
      openWholeHint(this.#stage, hint, turn, {
        playTurn: () => this.playTurn(),
        changeKind: this.isAlwaysFair ? null : (isFair) => this.#changeKind(isFair),
      });
    const attributes = { type: "button", class: "basis", "aria-haspopup": "dialog", onclick };
    return h("button", attributes, describeBasis(hint, game.position.unseen, passes));
  }

  /**
   * Return the gestures that make these moves, up to and including the first draw. The draw of a
   * real card that is not yet entered is a gesture with no steps.
   * @param {string[]} allMoves
   */
  #firstTurnOf(allMoves) {
    const { game } = this.#stage;
    const draw = allMoves.indexOf("d");
    const moves = draw < 0 ? allMoves : allMoves.slice(0, draw + 1);
    const steps = game.ahead(moves);
    const toGestures = game.attempt.real ? realGestures : gesturesIn;
    const gestures = toGestures(game.position, steps);
    return steps.length < moves.length ? [...gestures, gestureOf(game.position, [])] : gestures;
  }

  /**
   * Make the gesture on show. Its button then goes, so give the focus to the next button or to the
   * table.
   */
  #playAndMoveFocus() {
    this.play();
    if (document.activeElement !== document.body) return;
    if (!this.#stage.strip.focusAction()) this.#stage.focusTable();
  }
}

/**
 * Return what is said in place of a hint in a lost game. Games with house rules have no review.
 * @param {GameInfo} info
 */
const lostMessage = (info) =>
  hasHouseRules(info)
    ? t("This game cannot be won from here. You can still undo.")
    : t("This game cannot be won from here. Undo, or review it from the menu.");

/**
 * Return what is said of a hint that has no move: that the game is lost, or that this is not known.
 * @param {Hint} hint
 * @param {GameInfo} info
 */
const noMoveMessage = (hint, info) =>
  provesLoss(hint)
    ? lostMessage(info)
    : t("No useful move was found. Whether the game can still be won is not known.");
