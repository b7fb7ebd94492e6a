/** The cross family's rules: five piles that build down, and four corners that climb in suit. */

/** @import {GameInfo, Place} from "../../types.js" */
/** @import {Move} from "../moves.js" */
/** @import {Family} from "../position.js" */

import { t, tn } from "../../lib/language.js";
import { cardName, rankName } from "../../lib/words.js";
import { ACE, DECK, KING, letterOf, rankAfter, rankOf, suitOf, topOf } from "../cards.js";
import { checkFaceUp, checkWhole, padded } from "../deck/census.js";
import { DRAW, HOME, isFoundation, moveOf, WASTE } from "../moves.js";
import { Position } from "../position.js";

const PILES = [..."12345"];
const CORNERS = ["f1", "f2", "f3", "f4"];
const SOURCES = [...PILES, WASTE];

/**
 * Return a place of this role for each id, with the name at the same index.
 * @param {Place["role"]} role
 * @param {string[]} ids
 * @param {string[]} names
 * @returns {Place[]}
 */
const placesOf = (role, ids, names) => ids.map((id, n) => ({ id, role, name: names[n] }));

/**
 * Return whether the card fits on a pile of the cross. Any card fits a space.
 * @param {string[]} pile
 * @param {string} card
 * @param {GameInfo} game
 */
export function takes(pile, card, { wrap }) {
  if (!pile.length) return true;
  return rankOf(topOf(pile)) === (wrap ? rankAfter(rankOf(card)) : rankOf(card) + 1);
}

/** @type {Family} */
export const cross = {
  findsOwnFoundation: true,
  hasPlayAll: false,
  hasAutomaticMoves: true,
  offersHouseRules: true,

  hasManoeuvres: ({ runs }) => !runs,

  isDealt: () => true,

  spacesTakeFrom: ({ game }, source) => source === WASTE || game.spaces === "any",

  /**
   * Return the opening: the first card on Spring, the next five in the cross, the rest in the
   * stock.
   */
  opening(game, given) {
    const cards = padded(given, DECK.length);
    checkFaceUp(cards, [...cards.keys()].slice(0, 1 + game.piles));
    checkWhole(cards, DECK);
    const piles = Object.fromEntries(PILES.map((id) => [id, [cards[Number(id)]]]));
    const others = { [WASTE]: [], f1: [cards[0]], f2: [], f3: [], f4: [] };
    return new Position(game, cross, { ...piles, ...others }, cards.slice(1 + game.piles));
  },

  places: () => [
    ...placesOf("waste", [WASTE], [t("Waste")]),
    ...placesOf("pile", PILES, [t("North"), t("West"), t("Centre"), t("East"), t("South")]),
    ...placesOf("foundation", CORNERS, [t("Spring"), t("Summer"), t("Autumn"), t("Winter")]),
  ],

  dealtTo: () => [WASTE],

  base: ({ cards }) => rankOf(cards.f1[0]),

  wants(position, corner) {
    if (!corner.length) return letterOf(cross.base(position));
    const last = topOf(corner);
    return corner.length < KING ? letterOf(rankAfter(rankOf(last))) + suitOf(last) : null;
  },

  foundationFor(position, card) {
    const corner = cornerOf(position, card);
    const height = (rankOf(card) - cross.base(position) + KING) % KING;
    return position.cards[corner].length === height ? corner : undefined;
  },

  /** Return the moves from each pile in turn, then those from the waste, then the draw. */
  legalMoves(position) {
    /** @type {Move[]} */
    const moves = [];
    for (const source of SOURCES) addMovesFrom(position, source, moves);
    return position.canDraw ? [...moves, DRAW] : moves;
  },

  refusal: (position, move) => sourceRefusal(position, move) ?? targetRefusal(position, move),

  /**
   * Return the position with a card turned onto the waste. If the stock is empty, the waste is
   * first turned over, unshuffled.
   */
  drawn(position) {
    const waste = position.cards[WASTE];
    if (!position.stock.length) {
      return cross.drawn(position.with({ [WASTE]: [] }, { stock: waste, pass: position.pass + 1 }));
    }
    const [card, ...stock] = position.stock;
    return position.with({ [WASTE]: [...waste, card] }, { stock });
  },

  /**
   * Return the move home of a top card of the rank that the shortest corner wants next. Return
   * undefined if there is none, or if a corner is still empty.
   */
  automaticMove(position) {
    const { cards } = position;
    const lowest = Math.min(...CORNERS.map((id) => cards[id].length));
    const safe = rankAfter(cross.base(position), lowest);
    const source = SOURCES.find((id) => cards[id].length && rankOf(topOf(cards[id])) === safe);
    return lowest && source ? moveOf(source, HOME) : undefined;
  },
};

/**
 * Return the corner of the card's suit, or else the first empty one.
 * @param {Position} position
 * @param {string} card
 */
const cornerOf = ({ cards }, card) =>
  /** @type {string} */ (
    CORNERS.find((id) => !cards[id].length || suitOf(cards[id][0]) === suitOf(card))
  );

/**
 * Append to `moves` every legal move from one place.
 * @param {Position} position
 * @param {string} source
 * @param {Move[]} moves
 */
function addMovesFrom(position, source, moves) {
  const cards = position.cards[source];
  if (!cards.length) return;
  if (position.foundationFor(topOf(cards))) moves.push(moveOf(source, HOME));
  const most = position.game.runs && source !== WASTE ? cards.length : 1;
  for (const target of position.piles) {
    const pile = position.cards[target];
    if (target === source || !(pile.length || cross.spacesTakeFrom(position, source))) continue;
    for (let count = 1; count <= most; count++) {
      const isTaken = takes(pile, cards[cards.length - count], position.game);
      if (isTaken) moves.push(moveOf(source, target, count));
    }
  }
}

/**
 * Return why the move's cards cannot be taken from their place, or null if they can.
 * @param {Position} position
 * @param {Move} move
 */
function sourceRefusal(position, { source, count }) {
  if (isFoundation(source)) return t("a card never leaves a corner");
  if (!SOURCES.includes(source)) return position.noSuchPile(source);
  const held = position.cards[source].length;
  if (!held)
    return source === WASTE ? t("the waste is empty") : t("pile {pile} is empty", { pile: source });
  if (count === 1) return null;
  if (source === WASTE) return t("only the top card of the waste moves");
  if (!position.game.runs) return t("only a pile's top card moves");
  return count > held
    ? tn("pile {pile} holds only {count} card", "pile {pile} holds only {count} cards", held, {
        pile: source,
      })
    : null;
}

/**
 * Return why the move's cards cannot go to their target, or null if they can.
 * @param {Position} position
 * @param {Move} move
 */
function targetRefusal(position, { source, target, count }) {
  const [card] = position.cards[source].slice(-count);
  if (target === HOME) {
    return count > 1 ? t("cards go home one at a time") : homeRefusal(position, card);
  }
  if (isFoundation(target))
    return t("a card finds its own corner: write {move}", { move: `${source}-h` });
  if (!PILES.includes(target)) return position.noSuchPile(target);
  if (target === source) return t("the {card} is already on that pile", { card: cardName(card) });
  const pile = position.cards[target];
  if (!(pile.length || cross.spacesTakeFrom(position, source)))
    return t("under these house rules, a space takes only the top card of the waste");
  if (takes(pile, card, position.game)) return null;
  if (rankOf(card) === KING && rankOf(topOf(pile)) === ACE)
    return t("under these house rules, a king never goes on an ace in the cross");
  return t("the {card} cannot go on the {other}: the cross builds down by one", {
    card: cardName(card),
    other: cardName(topOf(pile)),
  });
}

/**
 * Return why the card cannot go to a corner yet, or null if it can.
 * @param {Position} position
 * @param {string} card
 */
function homeRefusal(position, card) {
  if (position.foundationFor(card)) return null;
  const corner = position.cards[cornerOf(position, card)];
  const parts = { card: cardName(card), rank: rankName(letterOf(cross.base(position))) };
  if (!corner.length)
    return t("the {card} cannot go home yet: a corner opens with {rank:a}", parts);
  const other = cardName(cross.wants(position, corner) ?? "");
  return t("the {card} cannot go home yet: its corner wants the {other}", { ...parts, other });
}
