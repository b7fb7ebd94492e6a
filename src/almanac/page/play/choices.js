/** Which of the engine's options a gesture means. */

/** @import {Grip, Manoeuvre, Option, Table, View} from "../types.js" */

/**
 * The move that the player makes, as against those that follow by themselves.
 * @param {Option} option
 */
export const lead = (option) => option.steps[0];

/**
 * All that can be done with the cards in hand or with fewer of them, best first.
 * @param {View} view
 * @param {Grip} grip
 * @param {Manoeuvre[]} manoeuvres
 * @returns {Manoeuvre[]}
 */
export function choicesFor(view, { source, count }, manoeuvres = []) {
  const single = view.options
    .filter((option) => lead(option).source === source && lead(option).count <= count)
    .map((option) => ({ ...option, count: lead(option).count, target: lead(option).target }));
  const isEmpty = (/** @type {string} */ id) =>
    !isFoundation(id) && !view.table.piles[id]?.add.length;
  // A space would take any part, so it takes just what was lifted.
  return [...manoeuvres, ...single]
    .filter((choice) => choice.count === count || !isEmpty(choice.target))
    .sort((a, b) => b.count - a.count);
}

/** @param {Manoeuvre[]} choices @param {Grip} grip */
export const tapped = (choices, { count }) =>
  choices.find((choice) => choice.tap && choice.count === count);

/**
 * The choice that puts cards on this place.
 * @param {View} view
 * @param {Manoeuvre[]} choices
 * @param {string} target
 */
export function dropped(view, choices, target) {
  const anyWillDo = view.setting.any_foundation && isFoundation(target);
  return choices.find((choice) =>
    anyWillDo ? isFoundation(choice.target) : choice.target === target,
  );
}

/**
 * The option that brings a card to this foundation, or failing that to one that wants the same.
 * @param {View} view
 * @param {Table} table
 * @param {string} foundation
 */
export function pulled(view, { piles }, foundation) {
  const { wants } = piles[foundation];
  const fitting = view.options.filter((o) => o.tap && piles[lead(o).target]?.wants === wants);
  return wants ? (fitting.find((o) => lead(o).target === foundation) ?? fitting[0]) : undefined;
}

/**
 * A drop in notation, for asking the engine why it is refused.
 * @param {View} view
 * @param {Grip} grip
 * @param {string} target
 */
export function attempted(view, { source, count }, target) {
  const named = view.setting.any_foundation && isFoundation(target) ? "h" : target;
  return `${source}-${named}${count > 1 ? `x${count}` : ""}`;
}

/** @param {string} place */
export const isFoundation = (place) => place.startsWith("f");

/** The piles whose top cards can go home. @param {View} view */
export const playable = (view) =>
  view.options.filter((o) => o.tap && isFoundation(lead(o).target)).map((o) => lead(o).source);
