/** The table and its moves in words, for messages and for screen readers. */

/** @import {Place, Setting, Status, Step, Table} from "../types.js" */

import { cardName, counted, rankName, sentence, wantedName } from "../lib/words.js";

/** @param {Place} place @param {Table} table */
export function describePile({ id, role, name }, table) {
  const { cards, wants, finished } = table.piles[id];
  const top = cards.at(-1);
  const contents = top ? `${cardName(top)}, ${counted(cards.length, "card")}` : "empty";
  const next = wants && !finished ? `, wants ${wantedName(wants)}` : ", complete";
  return `${name}: ${contents}${role === "foundation" ? next : ""}`;
}

/** @param {Status} status @param {Setting} setting */
export function describeStock({ stock, draw, pass }, { passes }) {
  const state = { deal: counted(stock, "card"), redeal: "empty, redeal", spent: "spent" }[draw];
  const redeals = counted(passes - pass, "redeal");
  const which = `, pass ${pass} of ${passes}, ${redeals} left`;
  return `Stock: ${state}${passes > 1 ? which : ""}`;
}

/** @param {Table} table @param {Setting} setting */
export function describeTable(table, setting) {
  return [
    `Base ${rankName(setting.climb[0])}`,
    `${table.status.home} of ${setting.size} home`,
    describeStock(table.status, setting),
    ...setting.places.map((place) => describePile(place, table)),
  ].join(". ");
}

/** Where a move goes, for those who cannot see its arrow. @param {{source: string, target: string}} move @param {Setting} setting */
export const describeRoute = ({ source, target }, setting) =>
  `From ${placeOf(source, setting).name} to ${placeOf(target, setting).name}.`;

/** A move that has been made. @param {Step} step @param {Table} before @param {Setting} setting */
export function describeStep(step, before, setting) {
  if (step.target) return sentence(transfer(step, before, setting));
  const dealt = step.cards.map(cardName);
  if (before.status.draw === "redeal") return `Redealt the ${dealt.join(", ")}.`;
  return "w" in before.piles ? `Turned the ${dealt[0]}.` : `Dealt the ${dealt.join(", ")}.`;
}

/**
 * How things stand where a move took and left its cards.
 * @param {Step} step
 * @param {Table} after
 * @param {Setting} setting
 */
export function describeOutcome({ source, target }, after, setting) {
  if (!target) return `${describeStock(after.status, setting)}.`;
  return [target, source].map((id) => `${describePile(placeOf(id, setting), after)}.`).join(" ");
}

/** @param {string} id @param {Setting} setting */
export function placeOf(id, { places }) {
  return /** @type {Place} */ (places.find((place) => place.id === id));
}

/** @param {Step} step @param {Table} before @param {Setting} setting */
function transfer({ source, target, count }, before, setting) {
  const [card] = before.piles[source].cards.slice(-count);
  const others = count > 1 ? ` and ${count - 1} more` : "";
  const [from, to] = [source, target].map((id) => placeOf(id, setting).name);
  return `the ${cardName(card)}${others} from ${from} to ${to}`.replace(
    /Waste|Pile|Foundation/g,
    (noun) => (noun === "Waste" ? "the waste" : noun.toLowerCase()),
  );
}
