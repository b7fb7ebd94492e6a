/** The slow part of a review: what the solver knows from seeing the stock, and how the fair player did. */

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
 * Returns two paragraphs, which are filled when the search ends. It is dropped while a what-if is
 * open, so that no move waits for it, and is begun again afterwards.
 * @param {Stage} stage The game's own.
 * @param {Walkthrough} walk
 * @param {WhatIf} whatIf
 */
export function hindsight({ game }, walk, whatIf) {
  const progress = h("progress", { value: 0, "aria-label": t("Progress of the hindsight") });
  const title = h("b", {}, `${t("Hindsight, seeing the stock:")} `);
  const element = h("p", { class: "remark hindsight" }, title, progress);
  const fairPlay = h("p", { class: "fair-play", hidden: true });
  let asking = new AbortController();
  let isDone = false;

  /** @param {Review} review */
  function tell({ summary, last_winnable, mistake, line, proven, won, fair_play }) {
    if (proven && !won) noteLost(game);
    const hasWin = last_winnable !== null && mistake;
    const show = hasWin && button(t("Show"), () => showWin(last_winnable, line), "small");
    fill(element, h("span", {}, title, summary), show);
    fill(fairPlay, fair_play?.words);
    fairPlay.hidden = !fair_play;
  }

  /** @param {number} from @param {string[]} line */
  function showWin(from, line) {
    const { trial, stage } = whatIf;
    const start = trial.real.positionAt(from);
    const [{ words, arrow }] = gesturesIn(start, replay(start, line));
    const intro = t("Seeing the stock, move {move} would be this.", { move: from + 1 });
    const watch = button(t("Watch it"), () => whatIf.playTo(from + line.length), "small");
    walk.show({ at: from, offer: { from, line, isSure: true }, arrow });
    whatIf.offer(from, line, paragraph(intro, words), watch);
    stage.board.point(arrow);
  }

  async function search() {
    asking = new AbortController();
    const signal = AbortSignal.any([asking.signal, whatIf.trial.closed]);
    const report = (/** @type {number} */ share) => progress.setAttribute("value", String(share));
    try {
      tell(await getReview(game.record, report, signal));
    } catch (error) {
      if (signal.aborted) return;
      fill(element, title, sentence(/** @type {Error} */ (error).message));
    }
    isDone = true;
  }

  whatIf.toggled.listen((isOpen) => (isOpen ? asking.abort() : isDone || search()));
  search();
  return { element, fairPlay };
}
