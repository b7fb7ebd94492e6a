/** From an address to a game: the attempt that it means, or else a new one. */

/** @import {Attempt} from "../store/formats.js" */
/** @import {GameInfo, GameRecord, Visit} from "../types.js" */

import { importRecord } from "../engine/questions.js";
import { counted } from "../lib/words.js";
import { isNotation } from "../rules/cards.js";
import { catalogue, chooseDeal } from "../rules/catalogue.js";
import { dealNumber } from "../rules/deck/shuffle.js";
import { RuleError } from "../rules/errors.js";
import {
  attemptsAt,
  dealsOf,
  discard,
  findAttempt,
  keepAttempt,
  shelve,
} from "../store/attempts.js";
import { setAside } from "../store/entries.js";
import { isBlank, isUnfinished, stateOf } from "../store/outcomes.js";
import { settings } from "../store/settings.js";
import { gesturesIn, movesOf, Scratch, Sitting } from "../store/sitting.js";
import { Game } from "./game.js";

const IDLE_MS = 86_400_000;

/**
 * Nothing is written until the whole record has been replayed, so a bad link changes nothing.
 * @param {GameInfo} info
 * @param {GameRecord} wanted As `spelledPlainly` gives it.
 * @param {Visit} visit
 * @param {AbortSignal} closed
 * @returns {Game}
 */
export function openGame(info, wanted, visit, closed) {
  if (visit.course || isReal(wanted, visit))
    return openUnkept(info, wanted, Boolean(visit.course), closed);
  const saved = visit.fresh ? undefined : findSitting(wanted, visit);
  try {
    const game = new Game(info, saved ?? freshSitting(info, wanted), closed);
    if (!saved && wanted.moves.length) game.adoptMoves();
    game.sitting.note({ days: visit.day ? [visit.day] : [] });
    if (game.isLost) game.sitting.markStuck();
    tidy(game.attempt);
    return game;
  } catch (error) {
    if (!(saved && error instanceof RuleError)) throw error;
    const { attempt, line } = saved;
    setAside(`attempt:${attempt.id}`, JSON.stringify(attempt));
    keepAttempt({ ...attempt, lines: [] }, [line.turns]);
    return openGame(info, wanted, { ...visit, fresh: true }, closed);
  }
}

/** Whether the game is played with real cards. @param {{cards?: string[]}} deal @param {Visit} visit */
export const isReal = ({ cards }, visit) =>
  Boolean(visit.real || cards?.some((card) => card === "..." || card === "??"));

/** @param {GameInfo} info @param {GameRecord} record @param {boolean} hasFloor @param {AbortSignal} closed */
function openUnkept(info, record, hasFloor, closed) {
  const { attempt, line } = freshSitting(info, record);
  const game = new Game(info, new Scratch(attempt, line), closed);
  game.adoptMoves();
  if (hasFloor) game.floor = game.at;
  return game;
}

/**
 * A deal of the kind that the player prefers, if this game has that kind.
 * @param {GameInfo} info
 */
export const nextDeal = (info) => chooseDeal(info, dealKind(info));

/** @param {GameInfo} info */
export function dealKind({ grades }) {
  const kind = settings.dealKind;
  return kind === "any" || grades.includes(kind) ? kind : "winnable";
}

/**
 * Refuse what is past the limits. Only a deal such as `1,000` or `10♦` waits for the engine to read it.
 * @param {GameRecord} address
 * @param {AbortSignal} closed
 * @returns {Promise<GameRecord>}
 */
export async function spelledPlainly(address, closed) {
  const { game, deal, cards, moves } = address;
  const { limits } = catalogue;
  if (moves.length > limits.moves || location.href.length > limits.bytes) {
    throw new RuleError(`it is too long: a game may have ${counted(limits.moves, "move")}`);
  }
  if (cards ? cards.every(isNotation) : deal === undefined) return address;
  if (deal && /^\d+$/.test(deal)) return { ...address, deal: dealNumber(deal) };
  const read = await importRecord(game, deal ?? cards?.join(" ") ?? "", closed);
  return { game, deal: read.deal ?? undefined, cards: read.cards ?? undefined, moves };
}

/**
 * A deal's address means the player's own game of it, never one that was shared. A game's address
 * means a shared one only if there is no other.
 * @param {GameRecord} wanted
 * @param {Visit} visit
 */
function findSitting(wanted, visit) {
  const isNamed = Boolean(wanted.deal ?? wanted.cards);
  if (visit.save) findAttempt(visit.save);
  const sittings = (isNamed ? attemptsAt(wanted) : dealsOf(wanted.game).flat())
    .flatMap((attempt) => attempt.lines.map((line) => new Sitting(attempt, line)))
    .sort((a, b) => b.line.playedAt - a.line.playedAt);
  const open = sittings.filter(({ state }) => isUnfinished(state));
  if (wanted.moves.length) {
    const standing = (/** @type {Sitting} */ { line }) =>
      movesOf(gesturesIn(line).slice(0, line.played));
    const fitting = [...open, ...sittings.filter(({ state }) => state === "won")];
    return fitting.find((sitting) => standing(sitting).join() === wanted.moves.join());
  }
  const named = sittings
    .filter(
      ({ attempt, state }) =>
        attempt.id === visit.save && (visit.past || state === "won" || isUnfinished(state)),
    )
    .sort((a, b) => b.line.revision - a.line.revision);
  const own = open.filter(({ attempt }) => attempt.counts);
  return (
    named.find(({ line }) => line.turns === visit.line) ??
    named.at(0) ??
    own.find(({ attempt, line }) => line.turns || attempt.follows) ??
    open.find(({ line }) => !isNamed && line.turns) ??
    own.at(0)
  );
}

/** @param {GameInfo} info @param {GameRecord} wanted */
function freshSitting(info, { game, deal, cards, moves }) {
  const dealt = { game, cards, deal: cards ? undefined : (deal ?? nextDeal(info)) };
  const sitting = Sitting.at(dealt, { counts: moves.length === 0 });
  sitting.line = { ...sitting.line, turns: moves.join(), played: moves.length };
  return sitting;
}

/** Forget deals that were only looked at, and archive the games that are over. @param {Attempt} current */
function tidy(current) {
  const others = dealsOf(current.game)
    .flat()
    .filter(({ id }) => id !== current.id);
  others.filter((attempt) => attempt.lines.length && isBlank(attempt)).forEach(discard);
  const isOver = (/** @type {Attempt} */ attempt) =>
    !attempt.lines.some((line) => isUnfinished(stateOf(attempt, line)));
  const isIdle = (/** @type {Attempt} */ attempt) =>
    attempt.playedAt < Date.now() - IDLE_MS && !isBlank(attempt);
  shelve((attempt) => attempt.id !== current.id && (isOver(attempt) || isIdle(attempt)));
}
