/**
 * Where every card lies. It is immutable: playing a move gives a new one.
 *
 * This folder is the twin of the Python in `rules/` and `play/`, file for file. Python is the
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
 * @property {boolean} findsOwnFoundation A card can go to one only, so a move never names it.
 * @property {boolean} hasPlayAll The table offers to send home every card that fits.
 * @property {boolean} hasAutomaticMoves Cards that are safe to send home may go by themselves.
 * @property {boolean} offersHouseRules The page plays this family's house rules.
 * @property {(game: GameInfo) => boolean} hasManoeuvres Whether piles hold runs that the rules let
 *   move only a card at a time.
 * @property {(card: string) => boolean} isDealt Whether a card, or a rank's letter, can be in the stock.
 * @property {(position: Position, source: string) => boolean} spacesTakeFrom Whether a card from
 *   this place may fill an empty pile.
 * @property {boolean} onlyGoesHome A pile's cards may go to the foundations and nowhere else.
 * @property {(game: GameInfo, cards: string[]) => Position} opening It checks the cards.
 * @property {(game: GameInfo) => Place[]} places
 * @property {(position: Position) => string[]} dealtTo The places that a draw puts cards on, and a redeal gathers.
 * @property {(position: Position) => number} base
 * @property {(position: Position, foundation: string[]) => string | null} wants A card, a rank in any suit, or nothing.
 * @property {(position: Position, card: string) => string | undefined} foundationFor
 * @property {(position: Position) => Move[]} legalMoves But for those that name a foundation.
 * @property {(position: Position, move: Move) => string | null} refusal Of a move that is not a draw, in a game not yet won.
 * @property {(position: Position) => Position} drawn
 * @property {(position: Position) => Move | undefined} automaticMove
 */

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

  /** The names of the piles in the notation. */
  get piles() {
    return numbered("", this.game.piles);
  }

  get foundations() {
    return numbered("f", 4 * this.game.decks);
  }

  get home() {
    return this.foundations.reduce((sum, id) => sum + this.cards[id].length, 0);
  }

  get isWon() {
    return !this.stock.length && this.home === 52 * this.game.decks;
  }

  /** Whether there is a card to turn, or a pass to come. */
  get canDraw() {
    return this.stock.length > 0 || (this.pass < this.game.passes && this.#hasCardsToRedeal);
  }

  /** Whether a card lies on any of the places that a redeal gathers. */
  get #hasCardsToRedeal() {
    return this.family.dealtTo(this).some((id) => this.cards[id].length);
  }

  /** How many cards have never been face up. A redeal does not shuffle, so it hides none. */
  get unseen() {
    return this.pass === 1 ? this.stock.length : 0;
  }

  /** Whether a draw would turn a card that has yet to be entered. */
  get isNextUnknown() {
    return this.stock.slice(0, this.family.dealtTo(this).length).includes(UNKNOWN);
  }

  legalMoves() {
    return this.family.legalMoves(this);
  }

  /** The foundation that the card would go home to, if any takes it. @param {string} card */
  foundationFor(card) {
    return this.family.foundationFor(this, card);
  }

  /** The place that a legal move's cards go to, with `h` resolved. @param {Move} move */
  landing({ source, target }) {
    return target === HOME ? (this.foundationFor(topOf(this.cards[source])) ?? HOME) : target;
  }

  /** Why the move is illegal, or null if it is legal. @param {Move} move */
  refusal(move) {
    if (isDraw(move) && this.isNextUnknown) {
      return t("the next card is unknown: put it in the deal first");
    }
    if (this.isWon) return t("the game is already won");
    return isDraw(move) ? this.#drawRefusal() : this.family.refusal(this, move);
  }

  /** Throws the reason if the move is illegal. @param {Move} move */
  play(move) {
    const reason = this.refusal(move);
    if (reason)
      throw new RuleError(t("cannot play {move}: {reason}", { move: notationOf(move), reason }));
    return this.after(move);
  }

  /** The position after a move that is known to be legal. @param {Move} move */
  after(move) {
    if (isDraw(move)) return this.family.drawn(this);
    const [{ source, count }, target] = [move, this.landing(move)];
    const cards = { ...this.cards };
    cards[target] = cards[target].concat(cards[source].slice(-count));
    cards[source] = cards[source].slice(0, -count);
    return new Position(this.game, this.family, cards, this.stock, this.pass);
  }

  /** The same, with other cards at some places. @param {Cards} changes */
  with(changes, { stock = this.stock, pass = this.pass, game = this.game } = {}) {
    return new Position(game, this.family, { ...this.cards, ...changes }, stock, pass);
  }

  /** The moves that now make themselves, in order. @returns {Move[]} */
  automaticMoves() {
    const move = this.family.automaticMove(this);
    return move ? [move, ...this.after(move).automaticMoves()] : [];
  }

  /** Whether piles hold runs that the rules let move only a card at a time. */
  get hasManoeuvres() {
    return this.family.hasManoeuvres(this.game);
  }

  /** What stays the same throughout the game. @returns {Setting} */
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

  /** What is on view. It is the same object each time. @returns {Table} */
  get table() {
    this.#table ??= {
      piles: Object.fromEntries(Object.keys(this.cards).map((id) => [id, this.#pileAt(id)])),
      status: {
        stock: this.stock.length,
        draw: this.stock.length ? "deal" : this.canDraw ? "redeal" : "spent",
        pass: this.pass,
        home: this.home,
        won: this.isWon,
      },
    };
    return this.#table;
  }

  /** @param {string} id */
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

  /** @param {string} place */
  noSuchPile(place) {
    if (this.piles.includes(place)) return null;
    return t("there is no pile {pile}: the piles are 1 to {last}", {
      pile: place,
      last: this.game.piles,
    });
  }
}

/** @type {Map<string, string[]>} */
const lists = new Map();

/** `f1`, `f2` and so on. Searches ask often, so each list is made once. @param {string} prefix @param {number} length */
export function numbered(prefix, length) {
  const list = lists.get(prefix + length) ?? Array.from({ length }, (_, n) => prefix + (n + 1));
  lists.set(prefix + length, list);
  return list;
}
