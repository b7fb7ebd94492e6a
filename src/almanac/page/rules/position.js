/**
 * What the positions of both families have in common.
 *
 * This folder is the page's twin of the Python in `rules/` and `play/`. Python is the
 * reference, and `tests/page/test_conformance.py` holds the two equal, refusals and all.
 */

/** @import {GameInfo, Place, Setting, Table} from "../types.js" */
/** @import {Move} from "./moves.js" */

import { t } from "../lib/language.js";
import { KING, letterOf, rankAfter, rankOf, topOf, UNKNOWN } from "./cards.js";
import { RuleError } from "./errors.js";
import { HOME, isDraw, isFoundation, notationOf } from "./moves.js";

/** @typedef {Record<string, string[]>} Cards What lies at each place, bottom first. */

/**
 * All that differs between the two families of games.
 * @typedef {object} Family
 * @property {boolean} findsOwnFoundation A card has one foundation only, so a move never names it.
 * @property {boolean} hasPlayAll The table offers to send home every card that fits.
 * @property {boolean} hasAutomaticMoves Cards that are safe to send home may go by themselves.
 * @property {boolean} offersHouseRules The page plays this family's house rules.
 * @property {(game: GameInfo) => boolean} hasManoeuvres Whether piles hold runs that the rules let
 *   move only a card at a time.
 * @property {(card: string) => boolean} isDealt Whether a card, or a rank's letter, can be in
 *   the stock.
 * @property {(position: Position, source: string) => boolean} spacesTakeFrom Whether a card from
 *   this place may fill an empty pile.
 * @property {(game: GameInfo, cards: string[]) => Position} opening Lays out a game, after
 *   checking its cards.
 * @property {(game: GameInfo) => Place[]} places Everywhere that face-up cards may lie.
 * @property {(position: Position) => string[]} dealtTo The places that a draw puts cards on, and a
 *   redeal gathers.
 * @property {(position: Position) => number} base The rank that every foundation starts from.
 * @property {(position: Position, foundation: string[]) => string | null} wants What a
 *   foundation takes next: a card, a rank in any suit, or nothing.
 * @property {(position: Position, card: string) => string | undefined} foundationFor The
 *   foundation that takes the card now.
 * @property {(position: Position) => Move[]} legalMoves All but those that name a foundation.
 * @property {(position: Position, move: Move) => string | null} refusal Why a move other than a
 *   draw is illegal, in a game that is not yet won.
 * @property {(position: Position) => Position} drawn The position after a legal draw.
 * @property {(position: Position) => Move | undefined} automaticMove The next move home that is
 *   safe to make unasked, if there is one.
 */

/** Where every card lies. A position is immutable: playing a move returns a new one. */
export class Position {
  /** @type {Table | undefined} */
  #table;

  /**
   * @param {GameInfo} game
   * @param {Family} family
   * @param {Cards} cards
   * @param {string[]} stock The next card first.
   */
  constructor(game, family, cards, stock, pass = 1) {
    this.game = game;
    this.family = family;
    this.cards = cards;
    this.stock = stock;
    this.pass = pass;
  }

  /** The piles' names in the notation: `1`, `2` and so on. */
  get piles() {
    return numbered("", this.game.piles);
  }

  /** The foundations' names in the notation: `f1`, `f2` and so on. */
  get foundations() {
    return numbered("f", 4 * this.game.decks);
  }

  /** How many cards are on the foundations. */
  get home() {
    return this.foundations.reduce((sum, id) => sum + this.cards[id].length, 0);
  }

  get isWon() {
    return !this.stock.length && this.home === 52 * this.game.decks;
  }

  /** Whether the stock has a card, or else a pass is left and there is a card to redeal. */
  get canDraw() {
    return this.stock.length > 0 || (this.pass < this.game.passes && this.#hasCardsToRedeal);
  }

  /** What a draw would do: deal from the stock, redeal, or nothing. */
  get #nextDraw() {
    if (this.stock.length) return "deal";
    return this.canDraw ? "redeal" : "spent";
  }

  /** Whether a card lies on any of the places that a redeal gathers. */
  get #hasCardsToRedeal() {
    return this.family.dealtTo(this).some((id) => this.cards[id].length);
  }

  /** How many cards have never been face up: the stock's size in the first pass, and then 0. */
  get unseen() {
    return this.pass === 1 ? this.stock.length : 0;
  }

  /** Whether a draw would turn a card that has yet to be entered. */
  get isNextUnknown() {
    return this.stock.slice(0, this.family.dealtTo(this).length).includes(UNKNOWN);
  }

  /** Return every legal move, except those that name a particular foundation. */
  legalMoves() {
    return this.family.legalMoves(this);
  }

  /**
   * Return the foundation that the card would go home to, or undefined if none takes it.
   * @param {string} card
   */
  foundationFor(card) {
    return this.family.foundationFor(this, card);
  }

  /**
   * Return the place that a legal move's cards go to, with `h` resolved to a foundation.
   * @param {Move} move
   */
  landing({ source, target }) {
    return target === HOME ? (this.foundationFor(topOf(this.cards[source])) ?? HOME) : target;
  }

  /**
   * Return why the move is illegal, in a player's words, or null if it is legal.
   * @param {Move} move
   */
  refusal(move) {
    if (isDraw(move) && this.isNextUnknown) {
      return t("the next card is unknown: put it in the deal first");
    }
    if (this.isWon) return t("the game is already won");
    return isDraw(move) ? this.#drawRefusal() : this.family.refusal(this, move);
  }

  /**
   * Return the position after the move. Throws a RuleError, with the reason, if it is illegal.
   * @param {Move} move
   */
  play(move) {
    const reason = this.refusal(move);
    if (reason)
      throw new RuleError(t("cannot play {move}: {reason}", { move: notationOf(move), reason }));
    return this.after(move);
  }

  /**
   * Return the position after a move that is known to be legal. Nothing is checked.
   * @param {Move} move
   */
  after(move) {
    if (isDraw(move)) return this.family.drawn(this);
    const { source, count } = move;
    const target = this.landing(move);
    const cards = { ...this.cards };
    cards[target] = cards[target].concat(cards[source].slice(-count));
    cards[source] = cards[source].slice(0, -count);
    return new Position(this.game, this.family, cards, this.stock, this.pass);
  }

  /**
   * Return a copy with other cards at some places, and perhaps another stock, pass or game.
   * @param {Cards} changes
   */
  with(changes, { stock = this.stock, pass = this.pass, game = this.game } = {}) {
    return new Position(game, this.family, { ...this.cards, ...changes }, stock, pass);
  }

  /**
   * Return the moves of the cards that are now safe to send home unasked, in order.
   * @returns {Move[]}
   */
  automaticMoves() {
    const move = this.family.automaticMove(this);
    return move ? [move, ...this.after(move).automaticMoves()] : [];
  }

  /** Whether piles hold runs that the rules let move only a card at a time. */
  get hasManoeuvres() {
    return this.family.hasManoeuvres(this.game);
  }

  /**
   * What stays the same throughout the game: its places, its order of ranks and its rules.
   * @returns {Setting}
   */
  get setting() {
    const { game, family } = this;
    return {
      family: game.family,
      places: family.places(game),
      climb: Array.from({ length: KING }, (_, n) => letterOf(rankAfter(family.base(this), n))),
      runs: game.runs,
      manoeuvres: this.hasManoeuvres,
      anyFoundation: family.findsOwnFoundation,
      passes: game.passes,
      par: game.par,
      size: 52 * game.decks,
    };
  }

  /**
   * The cards on view, and the state of the stock. It is the same object each time.
   * @returns {Table}
   */
  get table() {
    this.#table ??= {
      piles: Object.fromEntries(Object.keys(this.cards).map((id) => [id, this.#pileAt(id)])),
      status: {
        stock: this.stock.length,
        draw: this.#nextDraw,
        pass: this.pass,
        home: this.home,
        won: this.isWon,
      },
    };
    return this.#table;
  }

  /**
   * Return the cards at a place, with what it wants next and whether it is complete.
   * @param {string} id
   */
  #pileAt(id) {
    const cards = this.cards[id];
    if (!isFoundation(id)) return { cards, wants: null, finished: false };
    const finished = cards.length > 0 && rankAfter(rankOf(topOf(cards))) === this.family.base(this);
    return { cards, wants: this.family.wants(this, cards), finished };
  }

  /** Return why the rules allow no draw, or null if they do. */
  #drawRefusal() {
    if (this.canDraw) return null;
    if (this.game.passes === 1) return t("the stock is empty, and there is no redeal");
    return this.pass === this.game.passes
      ? t("the stock is empty, and no redeal is left")
      : t("the stock is empty, and the waste has no card to turn over");
  }

  /**
   * Return the refusal for a place that is not one of the piles, or null if it is one.
   * @param {string} place
   */
  noSuchPile(place) {
    if (this.piles.includes(place)) return null;
    return t("there is no pile {pile}: the piles are 1 to {last}", {
      pile: place,
      last: this.game.piles,
    });
  }
}

/** @type {Map<string, string[]>} */
const numberedLists = new Map();

/**
 * Return so many names such as `f1`, `f2`. Searches ask often, so each list is made only once.
 * @param {string} prefix
 * @param {number} length
 */
export function numbered(prefix, length) {
  const list =
    numberedLists.get(prefix + length) ?? Array.from({ length }, (_, n) => prefix + (n + 1));
  numberedLists.set(prefix + length, list);
  return list;
}
