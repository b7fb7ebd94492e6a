/** The table and its moves in words, for messages and for screen readers. */

/** @import {Place, Setting, Status, Step, Table} from "../types.js" */

import { cardName, counted, rankIndex, rankName, sentence, wantedName } from "../lib/words.js";

const MOST_TOLD = 24;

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

/**
 * A move yet to be made. It names no card that is not on view.
 * @param {Step} step
 * @param {Table} before
 * @param {Setting} setting
 */
export function describeAdvice(step, before, setting) {
  if (step.target) return `Move ${transfer(step, before, setting)}`;
  if (before.status.draw === "redeal") return "Redeal";
  return drawWords(setting).advice;
}

/** What a draw is called, as advice, in a list of moves, and once made. @param {Setting} setting */
export function drawWords({ places }) {
  return places.some((place) => place.role === "waste")
    ? { advice: "Turn a card", brief: "draw", done: "Turned" }
    : { advice: "Deal a row", brief: "deal", done: "Dealt" };
}

/** A move that has been made. @param {Step} step @param {Table} before @param {Setting} setting */
export function describeStep(step, before, setting) {
  if (step.target) return sentence(transfer(step, before, setting));
  const dealt = step.cards.map(cardName);
  const verb = before.status.draw === "redeal" ? "Redealt" : drawWords(setting).done;
  return `${verb} the ${dealt.join(", ")}.`;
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

/** @type {Record<string, string>} */
const PIPS = { C: "♣", S: "♠", H: "♥", D: "♦" };

/** Several moves in few words: "5♣ to North, 2♠ home, draw". @param {Step[]} steps @param {Setting} setting */
export function describeTurn(steps, setting) {
  const words = steps.slice(0, MOST_TOLD).map(({ target, cards, count }) => {
    if (!target) return drawWords(setting).brief;
    const [rank, suit] = cards[0];
    const place = placeOf(target, setting);
    const lifted = `${rankIndex(rank)}${PIPS[suit]}\ufe0e${count > 1 ? ` and ${count - 1} more` : ""}`;
    return `${lifted} ${place.role === "foundation" ? "home" : `to ${place.name}`}`;
  });
  const rest = steps.length - words.length;
  return words.join(", ") + (rest ? `, and ${counted(rest, "more move")}` : "");
}
