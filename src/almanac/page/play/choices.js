/** Which of the server's options a gesture means. */

/** @import {Grip, Option, Table, View} from "../types.js" */

/**
 * The move that the player makes, as against those that follow by themselves.
 * @param {Option} option
 */
export const lead = (option) => option.steps[0];

/** Every option for the cards in hand, best first. @param {View} view @param {Grip} grip */
export function optionsFor(view, { source, count }) {
  return view.options.filter((o) => lead(o).source === source && lead(o).count === count);
}

/** @param {View} view @param {Grip} grip */
export const tapped = (view, grip) => optionsFor(view, grip).find((option) => option.tap);

/**
 * The option that puts the cards in hand on this place.
 * @param {View} view
 * @param {Grip} grip
 * @param {string} target
 */
export function dropped(view, grip, target) {
  const options = optionsFor(view, grip);
  const anyWillDo = view.setting.any_foundation && isFoundation(target);
  return options.find((o) =>
    anyWillDo ? isFoundation(lead(o).target) : lead(o).target === target,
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
 * A drop in notation, for asking the server why it is refused.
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
