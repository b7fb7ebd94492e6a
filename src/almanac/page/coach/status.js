/** Whether the game can still be won, for players who ask to be told. */

/** @import {Game} from "../play/game.js" */

import { adviser } from "../hints/adviser.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { pause } from "../lib/patience.js";
import { settings, settingsChanged } from "../store/settings.js";
import { keptPlan, restOf } from "./plan.js";
import { noteLost } from "./scoring.js";

/** Wait for a lull, so that a burst of moves costs one search. */
const LULL_MS = 200;

const verdicts = () => ({
  checking: t("Checking…"),
  winnable: t("Still winnable"),
  unwinnable: t("Cannot be won"),
  thrown: t("No longer winnable"),
  unknown: t("Not known"),
});

/** @param {Game} game */
export function liveStatus(game) {
  const element = h("span", { class: "outlook" });
  const spoken = h("span", { class: "unseen", role: "status" });
  let wasWinnable = false;
  let asking = new AbortController();

  /** @param {keyof ReturnType<typeof verdicts>} state */
  function show(state) {
    element.dataset.verdict = state;
    element.textContent = verdicts()[state];
    if (state !== "checking" && spoken.textContent !== verdicts()[state])
      spoken.textContent = verdicts()[state];
  }

  async function update() {
    asking.abort();
    asking = new AbortController();
    const signal = AbortSignal.any([asking.signal, game.closed]);
    element.hidden = !settings.liveStatus || game.table.status.won;
    if (element.hidden) return spoken.replaceChildren();
    show("checking");
    if (restOf(keptPlan(game), game).length) {
      wasWinnable = true;
      return show("winnable");
    }
    await pause(LULL_MS);
    const verdict = (await adviser.verdict(game.position, signal).catch(() => null)) ?? "unknown";
    if (signal.aborted) return;
    wasWinnable ||= verdict === "winnable";
    show(verdict === "unwinnable" && wasWinnable ? "thrown" : verdict);
    game.tookAdvice();
    if (verdict === "unwinnable") noteLost(game);
  }

  game.moved.listen(update);
  settingsChanged.listen(update, game.closed);
  update();
  return [element, spoken];
}
