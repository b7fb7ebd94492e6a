/** The live status: whether the game can still be won, for players who ask to be told. */

/** @import {Game} from "../play/game.js" */

import { adviser } from "../hints/adviser.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { pause } from "../lib/timers.js";
import { settings, settingsChanged } from "../store/settings.js";
import { remainingMoves, savedPlan } from "./plan.js";
import { noteLost } from "./scoring.js";

/** The search waits this long after a move, so that a burst of moves costs only one. */
const DEBOUNCE_MS = 200;

/** Return the label of each state of the live status. */
const stateLabels = () => ({
  checking: t("Checking…"),
  winnable: t("Still winnable"),
  unwinnable: t("Cannot be won"),
  thrown: t("No longer winnable"),
  unknown: t("Not known"),
});

/**
 * Return two elements that say whether the game can still be won: one to be seen, and one for
 * screen readers. They are updated after every move, and say nothing while the setting is off.
 * @param {Game} game
 */
export function liveStatus(game) {
  const element = h("span", { class: "outlook" });
  const spoken = h("span", { class: "unseen", role: "status" });
  let wasWinnable = false;
  let request = new AbortController();

  /**
   * Show a state's label, and have it spoken if it is a new verdict.
   * @param {keyof ReturnType<typeof stateLabels>} state
   */
  function showState(state) {
    const label = stateLabels()[state];
    element.dataset.verdict = state;
    element.textContent = label;
    if (state !== "checking" && spoken.textContent !== label) spoken.textContent = label;
  }

  /**
   * Find and show the present position's verdict. A search marks the game as hinted, and saves a
   * proven loss.
   */
  async function update() {
    request.abort();
    request = new AbortController();
    const signal = AbortSignal.any([request.signal, game.closed]);
    element.hidden = !settings.liveStatus || game.table.status.won;
    if (element.hidden) return spoken.replaceChildren();
    showState("checking");
    if (remainingMoves(savedPlan(game), game).length) {
      wasWinnable = true;
      return showState("winnable");
    }
    await pause(DEBOUNCE_MS);
    const verdict = (await adviser.verdict(game.position, signal).catch(() => null)) ?? "unknown";
    if (signal.aborted) return;
    wasWinnable ||= verdict === "winnable";
    showState(verdict === "unwinnable" && wasWinnable ? "thrown" : verdict);
    game.markHinted();
    if (verdict === "unwinnable") noteLost(game);
  }

  game.moved.listen(update);
  settingsChanged.listen(update, game.closed);
  update();
  return [element, spoken];
}
