/**
 * The player's table beside a better one: the cards that the reason names, and a switch between the
 * two.
 */

/** @import {Child} from "../lib/dom.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Aim, GameRecord, Table, Why} from "../types.js" */

import { getWeight } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { openReplayPanel } from "./replay.js";
import { chanceWithAim, describeReason } from "./verdicts.js";

/**
 * One of the two tables. A reason is about the worse one.
 * @typedef {"worse" | "better"} Side
 */

/** @typedef {{aim: Aim, isExact: boolean} & Record<Side, number>} BothChances */

/**
 * Highlight the cards that a reason names, until the next move. With no reason, clear the
 * highlights.
 * @param {Stage} stage
 * @param {Why | null} reason
 * @param {Side} side The table on the board. The reason's piles are those of the worse one.
 */
export function highlightNamedCards({ board, game, info }, reason, side = "worse") {
  const mayBeInAnyPile = side === "better" && info.decks === 1;
  const { piles } = board.cards;
  const cards = Object.values(piles).flat();
  const named = new Set();
  for (const [index, face] of reason?.why_cards.entries() ?? []) {
    const pileId = reason?.why_piles[index] ?? "";
    const candidates = mayBeInAnyPile ? cards : (piles[pileId] ?? []);
    named.add(candidates.findLast((card) => card.face === face && !named.has(card)));
  }
  for (const card of cards) card.element.classList.toggle("named", named.has(card));
  const clearHighlights = () => {
    for (const { element } of cards) element.classList.remove("named");
  };
  if (reason) game.untilMoved().addEventListener("abort", clearHighlights);
}

/**
 * Return an `element` with a button for each table, and a function `setPressed` that marks which
 * table is on the board.
 * @param {BothChances | null} chances Shown on the buttons. Null where there are no odds.
 * @param {(side: Side) => void} onChoose
 * @param {Record<Side, string>} names
 */
export function createTableSwitch(
  chances,
  onChoose,
  names = { worse: t("Your table"), better: t("Better table") },
) {
  /** @param {Side} side */
  const buttonFor = (side) =>
    h(
      "button",
      { type: "button", onclick: () => onChoose(side) },
      h("b", {}, names[side]),
      chances && ` ${chanceWithAim(chances.aim, chances[side], chances.isExact)}`,
    );
  const worse = buttonFor("worse");
  const better = buttonFor("better");
  return {
    element: h("div", { class: "table-switch" }, worse, better),
    /**
     * Show this side's button as pressed, or with null neither.
     * @param {Side | null} side
     */
    setPressed(side) {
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
 * @property {Child[]} more What follows the switch and the reason.
 * @property {Record<Side, string>} [names]
 */

/**
 * Open a panel that switches the board between two tables. The game stays as it is.
 * @param {Stage} stage
 * @param {(ended: AbortSignal) => Promise<Comparison>} prepare
 */
export function openComparison(stage, prepare) {
  openReplayPanel(stage, t("The two tables"), t("Weighing the tables…"), async (ended) => {
    const { tables, chances, reason, first, more, names } = await prepare(ended);
    ended.throwIfAborted();
    const { element, setPressed } = createTableSwitch(chances, showTable, names);
    /** @param {Side} side */
    function showTable(side) {
      stage.board.show(tables[side]);
      highlightNamedCards(stage, reason, side);
      setPressed(side);
    }
    ended.addEventListener("abort", () => highlightNamedCards(stage, null));
    showTable(first);
    return [element, h("p", { class: "why" }, describeReason(reason)), ...more];
  });
}

/**
 * Ask the engine for the chances of the tables that two turns leave. Return null if no card is
 * unseen.
 * @param {GameRecord} start
 * @param {Record<Side, string[]>} turns Each without its draw.
 * @param {AbortSignal} signal
 * @returns {Promise<BothChances | null>}
 */
export async function getBothChances(start, turns, signal) {
  const weigh = (/** @type {Side} */ side) =>
    getWeight({ ...start, moves: [...start.moves, ...turns[side]] }, signal);
  const worse = await weigh("worse");
  const better = await weigh("better");
  if ("verdict" in worse || "verdict" in better) return null;
  const isExact = worse.is_exact && better.is_exact;
  return { aim: worse.aim, isExact, worse: worse.chance, better: better.chance };
}
