/** The table and its moves in words, for messages and for screen readers. */

/** @import {Family, Place, Setting, Status, Step, Table} from "../types.js" */

import { t, tc, tn } from "../lib/language.js";
import { cardName, rankName } from "../lib/words.js";

/**
 * The words that differ by family.
 * @typedef {object} FamilySpeech
 * @property {(cards: string, isRedeal: boolean) => string} drawn Tells of a draw, given the names
 *   of its cards.
 * @property {(place: Place) => string} placeName Names a pile or a foundation within a sentence.
 */

/** @type {Record<Family, FamilySpeech>} */
const FAMILIES = {
  cross: {
    drawn: (card, isRedeal) =>
      isRedeal ? t("Redealt, and turned the {card}.", { card }) : t("Turned the {card}.", { card }),
    placeName: ({ name }) => name,
  },
  aces: {
    drawn: (cards, isRedeal) =>
      isRedeal ? t("Redealt the {cards}.", { cards }) : t("Dealt the {cards}.", { cards }),
    placeName: ({ id, role }) =>
      role === "pile"
        ? t("pile {number}", { number: id })
        : t("foundation {number}", { number: id.slice(1) }),
  },
};

/**
 * Return a place in words: its name, its top card, its size, and what it wants next.
 * @param {Place} place
 * @param {Table} table
 */
export function describePile({ id, role, name: place }, table) {
  const { cards, wants, finished } = table.piles[id];
  const top = cards.at(-1);
  const wanted = wants && !finished && wantedName(wants);
  const parts = { place, card: top && cardName(top), wanted };
  if (!top) return wanted ? t("{place}: empty, wants {wanted}", parts) : t("{place}: empty", parts);
  if (role !== "foundation")
    return tn(
      "{place}: {card}, {count} card",
      "{place}: {card}, {count} cards",
      cards.length,
      parts,
    );
  return wanted
    ? tn(
        "{place}: {card}, {count} card, wants {wanted}",
        "{place}: {card}, {count} cards, wants {wanted}",
        cards.length,
        parts,
      )
    : tn(
        "{place}: {card}, {count} card, complete",
        "{place}: {card}, {count} cards, complete",
        cards.length,
        parts,
      );
}

/**
 * Return what a foundation wants, in words: a card, or a rank in any suit.
 * @param {string} wanted
 */
export const wantedName = (wanted) =>
  wanted.length > 1
    ? tc("what a foundation wants", "the {card}", { card: cardName(wanted) })
    : tc("what a foundation wants", "any {rank}", { rank: rankName(wanted) });

/**
 * Return the stock in words: its cards, and in a game with redeals the pass and par.
 * @param {Status} status
 * @param {Setting} setting
 */
export function describeStock({ stock, draw, pass }, { passes, par }) {
  const state = {
    deal: tn("Stock: {count} card", "Stock: {count} cards", stock),
    redeal: t("Stock: empty, redeal"),
    spent: t("Stock: spent"),
  }[draw];
  const which = tn(
    "pass {pass} of {passes}, {count} redeal left",
    "pass {pass} of {passes}, {count} redeals left",
    passes - pass,
    { pass, passes },
  );
  return [state, passes > 1 && which, par && t("par {par}", { par })].filter(Boolean).join(", ");
}

/**
 * Return the whole table in words: the base, the cards that are home, the stock and each place.
 * @param {Table} table
 * @param {Setting} setting
 */
export function describeTable(table, setting) {
  return [
    t("Base {rank}", { rank: rankName(setting.climb[0]) }),
    t("{home} of {size} home", { home: table.status.home, size: setting.size }),
    describeStock(table.status, setting),
    ...setting.places.map((place) => describePile(place, table)),
  ].join(". ");
}

/**
 * Return a sentence on where a move goes, for those who cannot see its arrow.
 * @param {{source: string, target: string}} move
 * @param {Setting} setting
 */
export const describeRoute = (move, setting) =>
  t("From {source} to {target}.", routeOf(move, setting));

/**
 * Return a sentence on a move that has been made.
 * @param {Step} step
 * @param {Table} before
 * @param {Setting} setting
 */
export function describeStep(step, before, setting) {
  const card = cardName(step.cards[0]);
  const cards = step.cards.map(cardName).join(", ");
  if (step.count > 1)
    return tn(
      "The {card} and {count} more from {source} to {target}.",
      "The {card} and {count} more from {source} to {target}.",
      step.count - 1,
      { card, ...routeOf(step, setting) },
    );
  if (step.target)
    return t("The {card} from {source} to {target}.", { card, ...routeOf(step, setting) });
  return FAMILIES[setting.family].drawn(cards, before.status.draw === "redeal");
}

/**
 * Return in words the places that a move changed, as they now are. For a draw that is the stock.
 * @param {Step} step
 * @param {Table} after
 * @param {Setting} setting
 */
export function describeOutcome({ source, target }, after, setting) {
  if (!target) return `${describeStock(after.status, setting)}.`;
  return [target, source].map((id) => `${describePile(placeOf(id, setting), after)}.`).join(" ");
}

/**
 * Return the place that has this id, with its role and its name.
 * @param {string} id
 * @param {Setting} setting
 */
export function placeOf(id, { places }) {
  return /** @type {Place} */ (places.find((place) => place.id === id));
}

/**
 * Return the names of a move's source and target, as they are written within a sentence.
 * @param {{source: string, target: string}} move
 * @param {Setting} setting
 */
function routeOf(move, setting) {
  const [source, target] = [move.source, move.target].map((id) => {
    const place = placeOf(id, setting);
    return place.role === "waste" ? t("the waste") : FAMILIES[setting.family].placeName(place);
  });
  return { source, target };
}
