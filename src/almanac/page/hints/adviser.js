/**
 * Hints: a line that is known to win, or else a plan that says what it rests on. This is the twin
 * of `coach/hints`.
 */

/** @import {Position} from "../rules/position.js" */
/** @import {Hint, KernelEntry, Outlook} from "../types.js" */
/** @import {Found} from "./kernels.js" */

import { Refused } from "../engine/connection.js";
import { t, tn } from "../lib/language.js";
import { UNKNOWN } from "../rules/cards.js";
import { parseMove } from "../rules/moves.js";
import { observed } from "../rules/observation.js";
import { Continuations } from "./continuations.js";
import { search } from "./searches.js";

/**
 * @typedef {(entry: KernelEntry, position: Position, signal: AbortSignal, wantsAnyWin?: boolean) =>
 *   Promise<Found>} Search
 */

/** Answers questions about a position by searching with the kernels, and remembers its advice. */
export class Adviser {
  #given = { solve: new Continuations(), plan: new Continuations(), anyWin: new Continuations() };
  #search;

  /** @param {Search} search */
  constructor(search) {
    this.#search = search;
  }

  /**
   * Resolve to the solver's winning line, or failing that to the fair player's plan as a rule of
   * thumb.
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Hint>}
   */
  async hint(position, signal) {
    const solved = await this.#solve(position, signal);
    if (solved.sure) return solved;
    const { moves, sure } = await this.fairHint(position, signal);
    if (sure) return { moves, sure, source: "solver", verdict: "winnable", chance: null };
    return { ...solved, moves, source: "rule-of-thumb" };
  }

  /**
   * Resolve to the fair player's plan. Neither the kernels nor the memory of earlier hints is given
   * the order of unseen cards.
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Hint>}
   */
  fairHint(position, signal) {
    return this.#advise("plan", observed(position), signal);
  }

  /**
   * Resolve to whether the position can be won, with the line that wins it.
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Outlook>}
   */
  async outlook(position, signal) {
    const { verdict, moves } = await this.#solve(position, signal);
    return { verdict, moves };
  }

  /**
   * Resolve to whether the position can be won. With a redeal left this is quicker than `outlook`,
   * since any win will do.
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async verdict(position, signal) {
    const hasRedeal = position.pass < position.game.passes;
    const { verdict } = await this.#solve(position, signal, hasRedeal);
    return verdict;
  }

  /**
   * Resolve to the moves of the rest of the game, as the fair player plays it.
   * @param {Position} start
   * @param {AbortSignal} signal
   */
  async demonstration(start, signal) {
    requireEveryCard(start);
    /** @type {string[]} */
    const line = [];
    for (let position = start; ; ) {
      const { moves } = await this.#search("plan", observed(position), signal);
      if (!moves.length) return line;
      line.push(...moves);
      position = positionsAlong(position, moves)[moves.length];
    }
  }

  /**
   * Resolve to the solver's hint. Throws Refused if a card of the stock is unknown.
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  #solve(position, signal, wantsAnyWin = false) {
    requireEveryCard(position);
    return this.#advise("solve", position, signal, wantsAnyWin);
  }

  /**
   * Resolve to the rest of earlier advice that passes through the position, or else search, and
   * check the line against the rules.
   * @param {KernelEntry} entry
   * @param {Position} position
   * @param {AbortSignal} signal
   * @returns {Promise<Hint>}
   */
  async #advise(entry, position, signal, wantsAnyWin = false) {
    const given = this.#given[wantsAnyWin ? "anyWin" : entry];
    const earlier = this.#given[entry].recall(position) ?? given.recall(position);
    if (earlier) return earlier;
    const found = await this.#search(entry, position, signal, wantsAnyWin);
    const { moves, verdict, chance, isCutShort } = found;
    const positions = positionsAlong(position, moves);
    const sure = verdict === "winnable";
    if (sure && !positions[moves.length].isWon)
      throw new Refused(t("the engine failed: {cause}", { cause: t("its line does not win") }));
    /** @type {Hint} */
    const hint = { moves, sure, source: entry === "solve" ? "solver" : "fair", verdict, chance };
    given.remember(positions.slice(0, -1), hint);
    return isCutShort && entry === "solve" && !sure ? { ...hint, busy: true } : hint;
  }
}

export const adviser = new Adviser(search);

/**
 * Return the start, and the position after each move. Throws a RuleError if one is illegal.
 * @param {Position} start
 * @param {string[]} moves
 */
function positionsAlong(start, moves) {
  const positions = [start];
  for (const [index, move] of moves.entries())
    positions.push(positions[index].play(parseMove(move)));
  return positions;
}

/**
 * Throw Refused if a card of the stock is unknown.
 * @param {Position} position
 */
function requireEveryCard({ stock }) {
  const unknown = stock.filter((card) => card === UNKNOWN).length;
  if (!unknown) return;
  throw new Refused(
    tn(
      "looking ahead needs every card, and {count} of them is unknown",
      "looking ahead needs every card, and {count} of them are unknown",
      unknown,
    ),
  );
}
