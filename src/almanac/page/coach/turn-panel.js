/**
 * A hint's whole turn, and what it is for. It stays open for as long as the hints are followed, so
 * that the table does not shift with each.
 */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Step} from "../types.js" */

import { getPurpose } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { describeTurn, drawWords } from "../play/speech.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { settings } from "../store/settings.js";

export class TurnPanel {
  #words = h("p", { tabindex: 0 });
  #playButton = button("Play the turn", () => this.play(), "small primary");
  /** The turn on show. @type {Step[] | null} */
  #steps = null;
  /** Its last draw is of a card that has yet to be entered. */
  #thenDraws = false;
  #asking = new AbortController();
  #stage;
  #nextButton;
  #kindButton;
  #element;

  /** @param {Stage} stage @param {() => void} askAgain @param {() => void} changeKind */
  constructor(stage, askAgain, changeKind) {
    this.#stage = stage;
    this.#nextButton = button("Next turn", askAgain, "small primary");
    this.#kindButton = button("", changeKind, "small kind");
    const buttons = buttonRow(this.#kindButton, this.#playButton, this.#nextButton);
    const close = iconButton("close", "Close the hint", () => this.follow(null));
    this.#element = h(
      "section",
      { class: "turn", "aria-label": "The whole turn" },
      this.#words,
      buttons,
      close,
    );
    stage.dismissed.listen(() => this.follow(null));
  }

  /** @param {string[]} plan Its first turn is shown. */
  async show(plan) {
    const { game } = this.#stage;
    const turn = plan.slice(0, plan.indexOf("d") + 1 || plan.length);
    const steps = game.ahead(turn);
    const thenDraws = steps.length < turn.length;
    const moves = [describeTurn(steps, game.setting), thenDraws && drawWords(game.setting).brief];
    const signal = this.#reset(`This turn: ${moves.filter(Boolean).join(", ")}.`, false);
    [this.#steps, this.#thenDraws] = [steps, thenDraws];
    this.#stage.setInTray(this.#element, true);
    const purpose = await getPurpose(game.record, turn, signal).catch(() => "");
    if (purpose && !signal.aborted) this.#words.append(` It ${purpose}.`);
  }

  /** After a move. @param {string[] | null} rest What is left of the plan, or null if it was left. */
  follow(rest) {
    const { game } = this.#stage;
    const isOver = !rest || game.table.status.won || game.isLost;
    const isMidTurn = game.timeline.steps[game.at - 1]?.target && this.#nextButton.hidden;
    if (isOver) this.#stage.setInTray(this.#element, false);
    if (!isOver && this.#element.isConnected && rest.length && isMidTurn) this.show(rest);
    else this.#reset("That turn is played.", true);
  }

  play() {
    if (!this.#steps || !this.#element.isConnected) return;
    const hadFocus = document.activeElement === this.#playButton;
    const [{ player }, thenDraws] = [this.#stage, this.#thenDraws];
    if (this.#steps.length) player.play(this.#steps);
    if (thenDraws) player.deal();
    if (hadFocus) this.#nextButton.focus();
  }

  /** @param {string} words @param {boolean} isPlayed */
  #reset(words, isPlayed) {
    this.#asking.abort();
    [this.#asking, this.#steps] = [new AbortController(), null];
    this.#words.textContent = words;
    [this.#playButton.hidden, this.#nextButton.hidden] = [isPlayed, !isPlayed];
    this.#kindButton.textContent = settings.fairHints ? "Peek at the stock" : "Don’t peek";
    return AbortSignal.any([this.#asking.signal, this.#stage.game.closed]);
  }
}
