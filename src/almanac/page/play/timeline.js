/** Every position of a game, with the step from each to the next. */

/** @import {Position} from "../rules/position.js" */
/** @import {Step} from "../types.js" */

/** A game's opening and its steps, from which any of its positions can be had at once. */
export class Timeline {
  /**
   * @param {Position} opening
   * @param {Step[]} steps
   */
  constructor(opening, steps) {
    this.opening = opening;
    this.steps = steps;
  }

  /**
   * Return the position after so many moves.
   * @param {number} moves
   */
  positionAt(moves) {
    return moves ? this.steps[moves - 1].after : this.opening;
  }

  /**
   * Return the table after so many moves.
   * @param {number} moves
   */
  tableAt(moves) {
    return this.positionAt(moves).table;
  }

  /**
   * Return a new timeline that keeps the first so many moves, and goes on by these steps.
   * @param {number} kept
   * @param {Step[]} steps
   */
  branch(kept, steps) {
    return new Timeline(this.opening, [...this.steps.slice(0, kept), ...steps]);
  }
}

/**
 * Return the moves grouped as undo takes them back: each with the automatic moves after it, as one
 * string.
 * @param {Step[]} steps
 */
export function gesturesOf(steps) {
  /** @type {string[]} */
  const gestures = [];
  for (const { move, automatic } of steps) {
    gestures.push(automatic && gestures.length ? `${gestures.pop()} ${move}` : move);
  }
  return gestures;
}
