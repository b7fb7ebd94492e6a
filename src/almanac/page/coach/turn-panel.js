/**
 * A hint's whole turn, and what it is for. It stays open for as long as the hints are followed, so
 * that the table does not shift with each.
 */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Step} from "../types.js" */

import { getAhead } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { describeTurn, drawWords } from "../play/speech.js";
import { button, buttonRow, iconButton } from "../shell/widgets.js";
import { settings } from "../store/settings.js";

export class TurnPanel {
  #words = h("p", { tabindex: 0 });
  #playButton = button("Play the turn", () => this.play(), "small primary");
  /** The turn on show, once its steps have come. @type {Step[] | null} */
  #steps = null;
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
    const signal = this.#reset("…", false);
    this.#stage.setInTray(this.#element, true);
    const turn = plan.slice(0, plan.indexOf("d") + 1 || plan.length);
    const ahead = await getAhead(game.record, turn, signal).catch(() => null);
    if (!ahead || signal.aborted) return;
    const isCutShort = ahead.steps.length < turn.length; // Its card is not yet known.
    [this.#steps, this.#thenDraws] = [ahead.steps, isCutShort];
    this.#playButton.ariaDisabled = "false";
    const draw = drawWords(game.setting).brief;
    const moves = [describeTurn(ahead.steps, game.setting), isCutShort && draw].filter(Boolean);
    this.#words.textContent = `This turn: ${moves.join(", ")}.${ahead.purpose && ` It ${ahead.purpose}.`}`;
  }

  /** After a move. @param {string[] | null} rest What is left of the plan, or null if it was left. */
  follow(rest) {
    const { game } = this.#stage;
    const isOver = !rest || game.table.status.won;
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
    this.#playButton.ariaDisabled = "true";
    this.#kindButton.textContent = settings.fairHints ? "Peek at the stock" : "Don’t peek";
    return AbortSignal.any([this.#asking.signal, this.#stage.game.closed]);
  }
}
