/**
 * What a backup's copy of an attempt adds to this browser's. It carries a game on only if it simply
 * continues it. Anything else that it did, from an undo to giving up, is kept beside the game.
 */

/** @import {Attempt, Line} from "./formats.js" */

import { THE_REST } from "../rules/cards.js";
import { beginsWith, entering, leavingOf, making, Progress, standingAt } from "./journal.js";

/** @typedef {"added" | "continued" | "parted"} Gain */

/**
 * The copy as it is to be merged in, and what each of its lines brings.
 * @param {Attempt} theirs
 * @param {Attempt} [own]
 */
export function imported(theirs, own) {
  const ownLines = own?.lines ?? [];
  const news = theirs.lines.flatMap((line) => gainFrom(line, ownLines) ?? []);
  return { attempt: { ...theirs, lines: news.map(({ line }) => line) }, news };
}

/** @param {Line} theirs @param {Line[]} own @returns {{line: Line, gain?: Gain} | null} */
function gainFrom(theirs, own) {
  const line = { ...theirs, since: theirs.journal.length, plan: undefined, turns: undefined };
  if (!own.length) return { line, gain: "added" };
  if (own.some(({ journal }) => journal.startsWith(theirs.journal))) return null;
  const continued = own.map((mine) => continuing(line, mine)).find(Boolean);
  const holders = own.filter((mine) => holds(mine, line));
  if (!continued) return holders.length ? null : { line, gain: "parted" };
  const isLevel = holders.some((mine) => movesStanding(mine) === movesStanding(line));
  return { line: continued, gain: isLevel ? undefined : "continued" };
}

/** @param {Line} line */
const movesStanding = ({ journal }) => new Progress(journal).at;

/** @param {Line} line */
const isUnderWay = ({ state, journal }) => state !== "won" && !leavingOf(journal);

/** Their line, made to take the place of ours, if it only goes further. @param {Line} theirs @param {Line} mine */
function continuing(theirs, mine) {
  const [ahead, here] = [theirs, mine].map(({ journal }) => new Progress(journal));
  const since = mine.journal.length;
  const goesFurther = !leavingOf(theirs.journal) && beginsWith(ahead.standing, here.standing);
  const hasSameCards = hasCardsOf(ahead, here);
  if (theirs.journal.startsWith(mine.journal)) {
    return !isUnderWay(mine) || (goesFurther && hasSameCards) ? { ...theirs, since } : null;
  }
  // The two have stepped to and fro in their own ways, but only they have made further moves.
  const [known, all] = [here.moves.length, ahead.moves.length];
  const isLonger =
    beginsWith(ahead.moves, here.moves) && (all > known || ahead.cards.length > here.cards.length);
  if (!(isUnderWay(mine) && goesFurther && isLonger && hasSameCards)) return null;
  const rest = standingAt(known) + making(ahead.gestures(known, all)) + standingAt(ahead.at);
  return { ...theirs, journal: mine.journal + entering(here.cards, ahead.cards) + rest, since };
}

/** Whether ours has every move of theirs, and its ending if it has one. @param {Line} mine @param {Line} theirs */
function holds(mine, theirs) {
  const [here, there] = [mine, theirs].map(({ journal }) => new Progress(journal));
  if (!(hasCardsOf(here, there) && beginsWith(here.moves, there.moves))) return false;
  const endsAlike =
    mine.state === theirs.state && leavingOf(mine.journal) === leavingOf(theirs.journal);
  return isUnderWay(theirs) || (endsAlike && here.moves.length === there.moves.length);
}

/** Whether it has every real card that the other has. @param {Progress} one @param {Progress} other */
const hasCardsOf = (one, other) =>
  beginsWith(one.cards, other.cards.at(-1) === THE_REST ? other.cards.slice(0, -1) : other.cards);
