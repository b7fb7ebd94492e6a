/** Reserve piles that only give cards, and foundations that climb from the aces in any suit. */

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
const isOther = (card) => !isAce(card);
/** @param {string[]} foundation */
const wantedRank = (foundation) => (foundation.length ? rankAfter(rankOf(topOf(foundation))) : ACE);

/** @param {Place["role"]} role @param {string[]} ids @param {(number: number) => string} nameOf @returns {Place[]} */
const placesOf = (role, ids, nameOf) => ids.map((id, n) => ({ id, role, name: nameOf(n + 1) }));

/** @type {Family} */
export const aces = {
  findsOwnFoundation: false,
  onlyGoesHome: true,
  hasPlayAll: true,
  hasAutomaticMoves: false,
  offersHouseRules: false,

  hasManoeuvres: () => false,

  isDealt: isOther,

  spacesTakeFrom: () => false,

  /** The aces start the foundations, and the first row is dealt. They may be left out. */
  opening(game, given) {
    const all = decks(game.decks);
    const [starters, others, count] = [
      all.filter(isAce),
      all.filter(isOther),
      given.filter(isAce).length,
    ];
    const hasAces =
      count === starters.length || (2 * count > starters.length && given.length > others.length);
    const expected = hasAces ? all : others;
    const cards = padded(given, expected.length);
    checkFaceUp(cards, [...cards.keys()].filter((n) => isOther(cards[n])).slice(0, game.piles));
    checkWhole(cards, expected);
    const table = Object.fromEntries([
      ...numbered("", game.piles).map((id) => [id, []]),
      ...starters.map((ace, n) => [`f${n + 1}`, [ace]]),
    ]);
    return dealt(new Position(game, aces, table, cards.filter(isOther)));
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

  /** Each top card that may go home, then the deal. */
  legalMoves(position) {
    const { piles, cards } = position;
    const moves = piles
      .filter((id) => cards[id].length && position.foundationFor(topOf(cards[id])))
      .map((id) => moveOf(id, HOME));
    return position.canDraw ? [...moves, DRAW] : moves;
  },

  refusal: (position, move) => sourceRefusal(position, move) ?? targetRefusal(position, move),

  drawn: (position) => dealt(position.stock.length ? position : gathered(position)),

  automaticMove: () => undefined,
};

/** @param {Position} position */
function dealt(position) {
  const { piles, cards, stock } = position;
  const longer = piles.map((id, n) => [id, [...cards[id], ...stock.slice(n, n + 1)]]);
  return position.with(Object.fromEntries(longer), { stock: stock.slice(piles.length) });
}

/** @param {Position} position */
function gathered(position) {
  const { piles, cards, pass } = position;
  const stock = piles.toReversed().flatMap((id) => cards[id]);
  return position.with(Object.fromEntries(piles.map((id) => [id, []])), { stock, pass: pass + 1 });
}

/** @param {Position} position @param {Move} move */
function sourceRefusal(position, { source, count }) {
  if (source === WASTE) return t("this game has no waste");
  if (!(source in position.cards)) return noSuchPlace(position, source);
  if (!position.cards[source].length)
    return isFoundation(source)
      ? t("foundation {number} is empty", { number: source.slice(1) })
      : t("pile {pile} is empty", { pile: source });
  return count === 1 ? null : t("only a top card moves");
}

/** @param {Position} position @param {Move} move */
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

/** @param {Position} position @param {string} source @param {string} card */
function homeRefusal(position, source, card) {
  if (isFoundation(source)) return t("the {card} is already home", { card: cardName(card) });
  if (position.foundationFor(card)) return null;
  const below = rankName(letterOf(rankAfter(rankOf(card), -1)));
  return t("the {card} cannot go home yet: no foundation shows {rank:a}", {
    card: cardName(card),
    rank: below,
  });
}

/** @param {Position} position @param {string} place */
const noSuchPlace = (position, place) =>
  isFoundation(place)
    ? t("there is no foundation {number}: they are 1 to {last}", {
        number: place.slice(1),
        last: position.foundations.length,
      })
    : position.noSuchPile(place);
