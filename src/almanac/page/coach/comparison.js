/** The player's table beside a better one: the cards that the reason names, and a switch between the two. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Aim, GameRecord, Table, Why} from "../types.js" */

import { getWeight } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { openReplay } from "./replay.js";
import { oddsOf, whyOf } from "./verdicts.js";

/** @typedef {"worse" | "better"} Side A reason is about the worse table. */
/** @typedef {{aim: Aim, isExact: boolean} & Record<Side, number>} BothChances */

/**
 * Light up the cards that a reason names, until the next move. With no reason, put the lights out.
 * @param {Stage} stage
 * @param {Why | null} reason
 * @param {Side} side The table on the board. The reason's piles are those of the player's.
 */
export function lightUp({ board, game, info }, reason, side = "worse") {
  const isAnywhere = side === "better" && info.decks === 1;
  const cards = Object.values(board.cards.piles).flat();
  const named = new Set();
  for (const [n, face] of reason?.why_cards.entries() ?? []) {
    const pile = isAnywhere ? cards : (board.cards.piles[reason?.why_piles[n] ?? ""] ?? []);
    named.add(pile.findLast((card) => card.face === face && !named.has(card)));
  }
  for (const card of cards) card.element.classList.toggle("named", named.has(card));
  const putOut = () => {
    for (const { element } of cards) element.classList.remove("named");
  };
  if (reason) game.untilMoved().addEventListener("abort", putOut);
}

/**
 * Returns two buttons, one for each table, and a function that marks which is on the board.
 * @param {BothChances | null} chances Null where there are no odds.
 * @param {(side: Side) => void} show
 * @param {Record<Side, string>} names
 */
export function tableSwitch(
  chances,
  show,
  names = { worse: t("Your table"), better: t("Better table") },
) {
  /** @param {Side} side */
  const option = (side) =>
    h(
      "button",
      { type: "button", onclick: () => show(side) },
      h("b", {}, names[side]),
      chances && ` ${oddsOf(chances.aim, chances[side], chances.isExact)}`,
    );
  const worse = option("worse");
  const better = option("better");
  return {
    element: h("div", { class: "table-switch" }, worse, better),
    /** @param {Side | null} side */
    mark(side) {
      worse.ariaPressed = String(side === "worse");
      better.ariaPressed = String(side === "better");
    },
  };
}

/**
 * @typedef {object} Comparison
 * @property {Record<Side, Table>} tables
 * @property {BothChances | null} chances
 * @property {Why} reason
 * @property {Side} first The table to open on.
 * @property {Child[]} more What follows the switch.
 * @property {Record<Side, string>} [names]
 */

/**
 * Open a panel that switches the board between two tables. The game stays as it is.
 * @param {Stage} stage
 * @param {(ended: AbortSignal) => Promise<Comparison>} prepare
 */
export function openComparison(stage, prepare) {
  openReplay(stage, t("The two tables"), t("Weighing the tables…"), async (ended) => {
    const { tables, chances, reason, first, more, names } = await prepare(ended);
    ended.throwIfAborted();
    const { element, mark } = tableSwitch(chances, show, names);
    /** @param {Side} side */
    function show(side) {
      stage.board.show(tables[side]);
      lightUp(stage, reason, side);
      mark(side);
    }
    ended.addEventListener("abort", () => lightUp(stage, null));
    show(first);
    return [element, h("p", { class: "why" }, whyOf(reason)), ...more];
  });
}

/**
 * Returns the chances of the tables that two turns leave, or null if no card is unseen.
 * @param {GameRecord} start
 * @param {Record<Side, string[]>} turns Each without its draw.
 * @param {AbortSignal} signal
 * @returns {Promise<BothChances | null>}
 */
export async function weighBoth(start, turns, signal) {
  const weigh = (/** @type {Side} */ side) =>
    getWeight({ ...start, moves: [...start.moves, ...turns[side]] }, signal);
  const worse = await weigh("worse");
  const better = await weigh("better");
  if ("verdict" in worse || "verdict" in better) return null;
  const isExact = worse.is_exact && better.is_exact;
  return { aim: worse.aim, isExact, worse: worse.chance, better: better.chance };
}
