/** From an address to a game: the attempt that it means, or else a new one. */

/** @import {GameInfo, GameRecord, Visit} from "../types.js" */

import { importRecord } from "../engine/questions.js";
import { today } from "../lib/days.js";
import { t } from "../lib/language.js";
import { moveCount } from "../lib/words.js";
import { isNotation, THE_REST, UNKNOWN } from "../rules/cards.js";
import {
  catalogue,
  chooseDeal,
  dailyDeal,
  hasHouseRules,
  recentDayOf,
} from "../rules/catalogue.js";
import { dealOut } from "../rules/dealing.js";
import { dealNumber } from "../rules/deck/shuffle.js";
import { RuleError } from "../rules/errors.js";
import { replay } from "../rules/play/steps.js";
import { pruneLocal, readLocal } from "../store/attempts.js";
import { setAside } from "../store/entries.js";
import { dealKey } from "../store/formats.js";
import { gestureActs, hasMoves, realCardsAct } from "../store/journal.js";
import { attemptsAt, dealsOf, findAttempt } from "../store/known.js";
import { playedHereFirst, resumableLines } from "../store/lines.js";
import { isNewcomer, isUnfinished, stateOf } from "../store/outcomes.js";
import { settings } from "../store/settings.js";
import { lineFrom, Sitting, UnsavedSitting } from "../store/sitting.js";
import { Game, stateAt } from "./game.js";
import { gesturesOf } from "./timeline.js";

/**
 * Return the game that an address asks for: a stored one, or else a new one. Opening changes no
 * game. It stores a new one only for a link that brings moves or real cards, and only once the
 * whole record has been replayed. Throws a RuleError if the record is not a game.
 * @param {GameInfo} info
 * @param {GameRecord} wanted As `normalisedRecord` gives it.
 * @param {Visit} visit
 * @param {AbortSignal} closed
 * @returns {Game}
 */
export function openGame(info, wanted, visit, closed) {
  if (visit.exercise) return openExercise(info, wanted, closed);
  if (wanted.deal ?? wanted.cards) dealOut(info, wanted); // A bad link is no fault of a save.
  readLocal();
  const real = visit.real || wanted.cards?.some((card) => card === THE_REST || card === UNKNOWN);
  const sitting = findSitting({ ...wanted, real }, visit) ?? newSitting(info, { ...wanted, real });
  try {
    const game = new Game(info, sitting, closed);
    markAsDaily(sitting, info, visit);
    pruneLocal(game.attempt.id);
    return game;
  } catch (error) {
    if (!(error instanceof RuleError) || sitting.state === "refused") throw error;
    setAside(`attempt:${sitting.attempt.id}`, JSON.stringify(sitting.attempt));
    sitting.leave("refused");
    return openGame(info, wanted, visit, closed);
  }
}

/**
 * Return a game that is not stored, in which the record's own moves cannot be undone.
 * @param {GameInfo} info
 * @param {GameRecord} record
 * @param {AbortSignal} closed
 */
function openExercise(info, record, closed) {
  const game = new Game(info, UnsavedSitting.at(record, {}, gestureActs(record.moves)), closed);
  game.floor = game.at;
  return game;
}

/**
 * Return the number of a new deal, of the kind that the player prefers if this game has that kind.
 * @param {GameInfo} info
 */
export const nextDeal = (info) => ordinaryDeal(info, dealKind(info));

/**
 * Return the number of a deal to open with. A new player gets the easiest kind that the game has.
 * @param {GameInfo} info
 */
const firstDeal = (info) =>
  isNewcomer() && !hasHouseRules(info)
    ? ordinaryDeal(info, info.grades[0] ?? "winnable")
    : nextDeal(info);

/**
 * Return the number of a deal of this kind that would not be taken for a daily.
 * @param {GameInfo} info
 * @param {string} kind
 * @returns {string}
 */
function ordinaryDeal(info, kind) {
  const deal = chooseDeal(info, kind);
  return recentDayOf(info.name, deal, today()) ? ordinaryDeal(info, kind) : deal;
}

/**
 * Return the kind of deal that the player prefers, or `winnable` if this game lacks that grade.
 * House rules have no known deals, so for them it is `any`.
 * @param {GameInfo} info
 */
export function dealKind(info) {
  if (hasHouseRules(info)) return "any";
  const kind = settings.dealKind;
  return kind === "any" || info.grades.includes(kind) ? kind : "winnable";
}

/**
 * Return an address's record with its deal in digits or its cards in notation. Only a deal such as
 * `1,000` or `10♦` waits for the engine to read it. Throws a RuleError if the record is too long.
 * @param {GameRecord} address
 * @param {AbortSignal} closed
 * @returns {Promise<GameRecord>}
 */
export async function normalisedRecord(address, closed) {
  const { game, deal, cards, moves } = address;
  const { limits } = catalogue;
  if (moves.length > limits.moves || location.href.length > limits.bytes) {
    throw new RuleError(
      t("it is too long: a game may have {moves}", { moves: moveCount(limits.moves) }),
    );
  }
  if (cards ? cards.every(isNotation) : deal === undefined) return address;
  if (deal && /^\d+$/.test(deal)) return { ...address, deal: dealNumber(deal) };
  const read = await importRecord(game, cards?.join(" ") ?? `deal: ${deal}`, closed);
  return { game, deal: read.deal ?? undefined, cards: read.cards ?? undefined, moves };
}

/**
 * Return the stored game that an address means, if there is one. A deal's address means the
 * player's own game of it, never one that was shared. A game's address means a shared one only if
 * there is no other, and never real cards.
 * @param {GameRecord & {real?: boolean}} wanted
 * @param {Visit} visit
 */
function findSitting(wanted, visit) {
  const isNamed = Boolean(wanted.deal ?? wanted.cards);
  const named = sittingOfVisit(wanted, visit);
  if (named) return named;
  const attempts = isNamed
    ? attemptsAt(wanted)
    : dealsOf(wanted.game)
        .flat()
        .filter(({ real }) => !real);
  const lines = attempts
    .flatMap((attempt) => attempt.lines.map((line) => ({ attempt, line, state: stateOf(line) })))
    .sort((a, b) => playedHereFirst(a.line, b.line) || b.line.order - a.line.order);
  const open = lines.filter(({ attempt, line }) => resumableLines(attempt.lines).includes(line));
  const own = open.filter(({ attempt }) => attempt.counts);
  /**
   * Return whether a stored line has just the cards and the moves of the address.
   * @param {(typeof lines)[0]} kept
   */
  const isWanted = ({ attempt, line }) => {
    const { cards, moves } = new Sitting(attempt, line).record;
    return String([cards, moves]) === String([wanted.cards, wanted.moves]);
  };
  /** Return the line that the address's own moves, or its real cards, were stored as. */
  const findByRecord = () =>
    [...open, ...lines.filter(({ state }) => state === "won")].find(isWanted);
  /** Return the line to resume: one that is begun, the player's own before one that was shared. */
  const findToResume = () =>
    own.find(({ attempt, line }) => hasMoves(line.journal) || attempt.follows) ??
    (isNamed ? own.at(0) : open.find(({ line }) => hasMoves(line.journal)));
  const restarted = open.find(({ attempt }) => attempt.follows && attempt.follows === visit.save);
  const bringsRecord = wanted.moves.length > 0 || wanted.real;
  const found = restarted ?? (bringsRecord ? findByRecord() : findToResume());
  return found && new Sitting(found.attempt, found.line);
}

/**
 * Return the stored game that the browser's history names, as it now is. Return null if it is of
 * another deal, or cannot be opened.
 * @param {GameRecord} wanted
 * @param {Visit} visit
 */
function sittingOfVisit(wanted, { save = "", line: journal, past }) {
  const attempt = findAttempt(save);
  if (attempt?.game !== wanted.game || !(attempt.real || dealKey(attempt) === dealKey(wanted)))
    return null;
  const [latest] = attempt.lines.toSorted((a, b) => b.order - a.order);
  const line = (journal !== undefined && lineFrom(attempt, journal)) || latest;
  const sitting = line && new Sitting(attempt, line);
  if (!sitting || sitting.state === "refused" || !(line.journal || attempt.follows)) return null;
  return past || sitting.state === "won" || isUnfinished(sitting.state) ? sitting : null;
}

/**
 * Return a new sitting for a record. One that brings moves or real cards does not count in the
 * statistics, and is stored at once.
 * @param {GameInfo} info
 * @param {GameRecord & {real?: boolean}} wanted
 */
function newSitting(info, { game, deal, cards, moves, real }) {
  const source = { game, cards, deal: cards ? undefined : (deal ?? firstDeal(info)), real };
  const opening = dealOut(info, source);
  if (!(moves.length || real)) return Sitting.at(source);
  const steps = replay(opening, moves);
  const journal = (real ? realCardsAct([], cards ?? []) : "") + gestureActs(gesturesOf(steps));
  const sitting = Sitting.at(source, { counts: false }, journal);
  const end = steps.at(-1)?.after ?? opening;
  sitting.note({}, { home: end.home, state: stateAt(end) });
  return sitting;
}

/**
 * Note on the sitting the days whose daily deal it is: those that it was opened as, now or before,
 * and a recent one.
 * @param {Sitting} sitting
 * @param {GameInfo} info
 * @param {Visit} visit
 */
function markAsDaily(sitting, info, visit) {
  const { attempt } = sitting;
  if (!attempt.counts || hasHouseRules(info)) return;
  const isChosen = visit.day && attempt.deal === dailyDeal(info, visit.day);
  const day = isChosen ? visit.day : recentDayOf(info.name, attempt.deal, today());
  const earlier = attemptsAt(attempt).flatMap(({ days }) => days);
  sitting.days = [...new Set(day ? [...earlier, day] : earlier)].sort();
  sitting.day = day ?? sitting.days.at(-1);
}
