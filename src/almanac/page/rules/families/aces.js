/** The aces family's rules: piles that only give cards, and foundations that climb in any suit. */

/** @import {Place} from "../../types.js" */
/** @import {Move} from "../moves.js" */
/** @import {Family} from "../position.js" */

import { t } from "../../lib/language.js";
import { cardName, rankName } from "../../lib/words.js";
import { ACE, decks, letterOf, rankAfter, rankOf, topOf } from "../cards.js";
import { checkFaceUp, checkWhole, padded } from "../deck/census.js";
import { DRAW, HOME, isFoundation, moveOf, WASTE } from "../moves.js";
import { numbered, Position } from "../position.js";

/** @param {string} card */
const isAce = (card) => rankOf(card) === ACE;
/** @param {string} card */
const isNotAce = (card) => !isAce(card);
/**
 * Return the rank that a foundation takes next. An ace follows a king.
 * @param {string[]} foundation
 */
const wantedRank = (foundation) => (foundation.length ? rankAfter(rankOf(topOf(foundation))) : ACE);

/**
 * Return a place of this role for each id, named by its number.
 * @param {Place["role"]} role
 * @param {string[]} ids
 * @param {(number: number) => string} nameOf
 * @returns {Place[]}
 */
const placesOf = (role, ids, nameOf) => ids.map((id, n) => ({ id, role, name: nameOf(n + 1) }));

/** @type {Family} */
export const aces = {
  findsOwnFoundation: false,
  hasPlayAll: true,
  hasAutomaticMoves: false,
  offersHouseRules: false,

  hasManoeuvres: () => false,

  isDealt: isNotAce,

  spacesTakeFrom: () => false,

  /**
   * Return the opening: the aces on the foundations, and the first row dealt. The given cards may
   * have the aces or leave them out.
   */
  opening(game, given) {
    const all = decks(game.decks);
    const starters = all.filter(isAce);
    const others = all.filter(isNotAce);
    const count = given.filter(isAce).length;
    const hasAces =
      count === starters.length || (2 * count > starters.length && given.length > others.length);
    const expected = hasAces ? all : others;
    const cards = padded(given, expected.length);
    checkFaceUp(cards, [...cards.keys()].filter((n) => isNotAce(cards[n])).slice(0, game.piles));
    checkWhole(cards, expected);
    const table = Object.fromEntries([
      ...numbered("", game.piles).map((id) => [id, []]),
      ...starters.map((ace, n) => [`f${n + 1}`, [ace]]),
    ]);
    return withRowDealt(new Position(game, aces, table, cards.filter(isNotAce)));
  },

  places: (game) => [
    ...placesOf("pile", numbered("", game.piles), (number) => t("Pile {number}", { number })),
    ...placesOf("foundation", numbered("f", 4 * game.decks), (number) =>
      t("Foundation {number}", { number }),
    ),
  ],

  dealtTo: ({ piles }) => piles,

  base: () => ACE,

  wants: (_, foundation) => letterOf(wantedRank(foundation)),

  foundationFor: ({ foundations, cards }, card) =>
    foundations.find((id) => wantedRank(cards[id]) === rankOf(card)),

  /** Return a move home for each top card that fits, and then the draw. */
  legalMoves(position) {
    const { piles, cards } = position;
    const moves = piles
      .filter((id) => cards[id].length && position.foundationFor(topOf(cards[id])))
      .map((id) => moveOf(id, HOME));
    return position.canDraw ? [...moves, DRAW] : moves;
  },

  refusal: (position, move) => sourceRefusal(position, move) ?? targetRefusal(position, move),

  drawn: (position) => withRowDealt(position.stock.length ? position : withPilesGathered(position)),

  automaticMove: () => undefined,
};

/**
 * Return the position with a card from the stock on each pile, as far as the stock goes.
 * @param {Position} position
 */
function withRowDealt(position) {
  const { piles, cards, stock } = position;
  const longer = piles.map((id, n) => [id, [...cards[id], ...stock.slice(n, n + 1)]]);
  return position.with(Object.fromEntries(longer), { stock: stock.slice(piles.length) });
}

/**
 * Return the position with the piles gathered, unshuffled, into the next pass's stock.
 * @param {Position} position
 */
function withPilesGathered(position) {
  const { piles, cards, pass } = position;
  const stock = piles.toReversed().flatMap((id) => cards[id]);
  return position.with(Object.fromEntries(piles.map((id) => [id, []])), { stock, pass: pass + 1 });
}

/**
 * Return why the move's cards cannot be taken from their place, or null if they can.
 * @param {Position} position
 * @param {Move} move
 */
function sourceRefusal(position, { source, count }) {
  if (source === WASTE) return t("this game has no waste");
  if (!(source in position.cards)) return noSuchPlace(position, source);
  if (!position.cards[source].length)
    return isFoundation(source)
      ? t("foundation {number} is empty", { number: source.slice(1) })
      : t("pile {pile} is empty", { pile: source });
  return count === 1 ? null : t("only a top card moves");
}

/**
 * Return why the move's card cannot go to its target, or null if it can.
 * @param {Position} position
 * @param {Move} move
 */
function targetRefusal(position, { source, target }) {
  const card = topOf(position.cards[source]);
  if (target === HOME) return homeRefusal(position, source, card);
  if (!isFoundation(target))
    return t("the {card} may go to a foundation and nowhere else", { card: cardName(card) });
  if (!(target in position.cards)) return noSuchPlace(position, target);
  if (target === source)
    return t("the {card} is already on that foundation", { card: cardName(card) });
  const foundation = position.cards[target];
  if (wantedRank(foundation) === rankOf(card)) return null;
  return foundation.length
    ? t("the {card} cannot go on the {other}: foundations climb by one", {
        card: cardName(card),
        other: cardName(topOf(foundation)),
      })
    : t("the {card} cannot go there: an empty foundation takes only an ace", {
        card: cardName(card),
      });
}

/**
 * Return why the card cannot go home from this place, or null if it can.
 * @param {Position} position
 * @param {string} source
 * @param {string} card
 */
function homeRefusal(position, source, card) {
  if (isFoundation(source)) return t("the {card} is already home", { card: cardName(card) });
  if (position.foundationFor(card)) return null;
  const below = rankName(letterOf(rankAfter(rankOf(card), -1)));
  return t("the {card} cannot go home yet: no foundation shows {rank:a}", {
    card: cardName(card),
    rank: below,
  });
}

/**
 * Return the refusal for a pile or a foundation that the game does not have.
 * @param {Position} position
 * @param {string} place
 */
const noSuchPlace = (position, place) =>
  isFoundation(place)
    ? t("there is no foundation {number}: they are 1 to {last}", {
        number: place.slice(1),
        last: position.foundations.length,
      })
    : position.noSuchPile(place);
