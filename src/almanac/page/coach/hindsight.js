/**
 * The slow part of a review: what the solver knows from seeing the stock, and how the fair player
 * did.
 */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Review} from "../types.js" */
/** @import {Walkthrough} from "./walkthrough.js" */
/** @import {WhatIf} from "./what-if.js" */

import { getReview } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { paragraph, sentence } from "../lib/words.js";
import { gesturesIn } from "../play/gestures.js";
import { replay } from "../rules/play/steps.js";
import { button } from "../shell/widgets.js";
import { noteLost } from "./scoring.js";

/**
 * Start the search for a review's hindsight, and return two paragraphs that are filled when it
 * ends: the solver's `element` and the fair player's `fairPlay`. The search is dropped while a
 * what-if is open, so that no move waits for it, and is begun again afterwards.
 * @param {Stage} stage The game's own.
 * @param {Walkthrough} walkthrough
 * @param {WhatIf} whatIf
 */
export function startHindsight({ game }, walkthrough, whatIf) {
  const progress = h("progress", { value: 0, "aria-label": t("Progress of the hindsight") });
  const title = h("b", {}, `${t("Hindsight, seeing the stock:")} `);
  const element = h("p", { class: "remark hindsight" }, title, progress);
  const fairPlay = h("p", { class: "fair-play", hidden: true });
  let request = new AbortController();
  let isDone = false;

  /**
   * Fill both paragraphs with the search's result, and record a loss that it has proved.
   * @param {Review} review
   */
  function showResult({ summary, last_winnable, mistake, line, proven, won, fair_play }) {
    if (proven && !won) noteLost(game);
    const hasWin = last_winnable !== null && mistake;
    const show = hasWin && button(t("Show"), () => showMissedWin(last_winnable, line), "small");
    fill(element, h("span", {}, title, summary), show);
    fill(fairPlay, fair_play?.words);
    fairPlay.hidden = !fair_play;
  }

  /**
   * Open the what-if at the last winnable position, point at the winning move, and offer to play
   * the win.
   * @param {number} from How many of the game's moves lead to that position.
   * @param {string[]} line The moves that win from there.
   */
  function showMissedWin(from, line) {
    const { trial, stage } = whatIf;
    const start = trial.real.positionAt(from);
    const [{ words, arrow }] = gesturesIn(start, replay(start, line));
    const intro = t("Seeing the stock, move {move} would be this.", { move: from + 1 });
    const watch = button(t("Watch it"), () => whatIf.playTo(from + line.length), "small");
    walkthrough.show({ at: from, offer: { from, line, isSure: true }, arrow });
    whatIf.offerLine(from, line, paragraph(intro, words), watch);
    stage.board.point(arrow);
  }

  /** Ask the engine for the hindsight, and show its progress and then its result or its error. */
  async function search() {
    request = new AbortController();
    const signal = AbortSignal.any([request.signal, whatIf.trial.closed]);
    /** @param {number} share */
    const showProgress = (share) => progress.setAttribute("value", String(share));
    try {
      showResult(await getReview(game.record, showProgress, signal));
    } catch (error) {
      if (signal.aborted) return;
      fill(element, title, sentence(/** @type {Error} */ (error).message));
    }
    isDone = true;
  }

  whatIf.toggled.listen((isOpen) => {
    if (isOpen) request.abort();
    else if (!isDone) search();
  });
  search();
  return { element, fairPlay };
}
