/** Whether the game can still be won, for players who ask to be told. */

/** @import {Game} from "../play/game.js" */

import { getOutlook } from "../api/engine.js";
import { h } from "../lib/dom.js";
import { pause } from "../lib/patience.js";
import { settings, settingsChanged } from "../store/settings.js";

/** Wait for a lull, so that a burst of moves costs one search. */
const LULL_MS = 200;

const WORDS = {
  checking: "Checking…",
  winnable: "Still winnable",
  unwinnable: "No longer winnable",
  unknown: "Not known",
};

/** @param {Game} game */
export function liveStatus(game) {
  const element = h("span", { class: "outlook" });
  const spoken = h("span", { class: "unseen", role: "status" });
  let asking = new AbortController();

  /** @param {keyof typeof WORDS} state */
  function show(state) {
    element.dataset.verdict = state;
    element.textContent = WORDS[state];
    if (state !== "checking" && spoken.textContent !== WORDS[state])
      spoken.textContent = WORDS[state];
  }

  async function update() {
    asking.abort();
    asking = new AbortController();
    const signal = AbortSignal.any([asking.signal, game.closed]);
    element.hidden = !settings.liveStatus || game.table.status.won;
    if (element.hidden) return spoken.replaceChildren();
    show("checking");
    await pause(LULL_MS);
    const outlook = await getOutlook(game.record, signal).catch(() => null);
    if (signal.aborted) return;
    show(outlook?.verdict ?? "unknown");
    game.tookAdvice();
  }

  game.moved.listen(update);
  settingsChanged.listen(update, game.closed);
  update();
  return [element, spoken];
}
