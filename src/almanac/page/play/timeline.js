/** Every table of a game, each made from the one before by the change that the engine sent. */

/** @import {Change, History, Step, Table} from "../types.js" */

export class Timeline {
  /** `steps[n]` leads from `tables[n]` to the next. @type {Step[]} */
  steps = [];

  /** @param {History} history */
  constructor({ opening, steps }) {
    this.opening = opening;
    this.tables = [changed({}, opening)];
    this.branch(0, steps);
  }

  /**
   * Keep so many moves, and go on from there by these steps.
   * @param {number} kept
   * @param {Step[]} steps
   */
  branch(kept, steps) {
    this.steps.length = kept;
    this.tables.length = kept + 1;
    for (const step of steps) {
      this.tables.push(changed(this.tables[this.steps.length].piles, step));
      this.steps.push(step);
    }
  }
}

/** The table after each of these steps. @param {Table} table @param {Step[]} steps */
export function tablesAlong(table, steps) {
  const tables = [table];
  for (const step of steps) tables.push(changed(tables[tables.length - 1].piles, step));
  return tables.slice(1);
}

/** @param {Table["piles"]} before @param {Change} change @returns {Table} */
function changed(before, change) {
  const piles = { ...before };
  for (const [id, { keep, add, ...marks }] of Object.entries(change.piles)) {
    piles[id] = { cards: [...(before[id]?.cards.slice(0, keep) ?? []), ...add], ...marks };
  }
  return { piles, status: change.status };
}

/**
 * Group moves as undo takes them back: each with the automatic moves after it.
 * @param {Step[]} steps
 */
export function turnsOf(steps) {
  /** @type {string[]} */
  const turns = [];
  for (const { move, automatic } of steps) {
    turns.push(automatic && turns.length ? `${turns.pop()} ${move}` : move);
  }
  return turns;
}
