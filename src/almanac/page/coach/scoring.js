/** Scoring a game once it is finished: won, stuck, left, or proven to be lost. */

/** @import {Game} from "../play/game.js" */
/** @import {Assessment} from "../store/formats.js" */
/** @import {Judgement} from "../types.js" */

import { getJudgement } from "../engine/questions.js";
import { adviser } from "../hints/adviser.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { attemptsChanged } from "../store/attempts.js";
import { leavingOf, Progress } from "../store/journal.js";
import { isProvenLost, pathOf } from "../store/proofs.js";
import { Scratch, Sitting } from "../store/sitting.js";

/** The judge has this long to answer once the player has left the game. */
const GRACE_MS = 30_000;

/** By game, the position that the judge was last asked about, and its answer. @type {WeakMap<Game, {path: string, answer: Promise<Assessment | null>}>} */
const lastAsked = new WeakMap();

/**
 * Have the game scored whenever it is won or gets stuck. One that is proven lost and played on is
 * scored again as the player leaves it.
 * @param {Game} game
 */
export function keepScore(game) {
  let isPlayedOn = false;
  let wasStuck = game.isLost;
  game.moved.listen(({ cause }) => {
    if (cause === "restart") lastAsked.delete(game);
    isPlayedOn = cause === "play";
    if (isPlayedOn && game.isLost && !wasStuck) assess(game);
    else assessIfUnscored(game);
    wasStuck = game.isLost;
  });
  game.closed.addEventListener("abort", () => isPlayedOn && isLostByProof(game) && assess(game));
  assessIfUnscored(game);
}

/** Note that the position on the table is proven to be lost, and have the game scored. @param {Game} game */
export function noteLost(game) {
  markLost(game);
  assessIfUnscored(game);
}

/**
 * Store what a review found, if the game is finished. The solver is asked about a game that is still open.
 * @param {Game} game
 * @param {Judgement} judgement Of the game as it stands on the table.
 */
export async function keepJudgement(game, judgement) {
  const store = storer(game);
  if (!isFinished(game)) {
    const moved = game.untilMoved();
    const outlook = await adviser.outlook(game.position, moved).catch(() => null);
    if (moved.aborted || outlook?.verdict !== "unwinnable") return;
    markLost(game);
  }
  store(judgement);
}

/** Returns the assessment of the win on the table once it is known, or null if the judge fails. @param {Game} game */
export const assessmentOfWin = async (game) => game.attempt.assessedWin ?? assess(game);

/** @param {Game} game */
const isLostByProof = ({ attempt, sitting }) => isProvenLost(attempt, sitting.progress);

/** Whether the table shows an end of the game: a win, a loss, or where the player left it. @param {Game} game */
function isFinished(game) {
  const { journal } = game.sitting.line;
  const isLeftHere = Boolean(leavingOf(journal)) && game.at === new Progress(journal).at;
  return game.position.isWon || game.isLost || isLeftHere || isLostByProof(game);
}

/** Store that the position on the table is lost. @param {Game} game */
function markLost(game) {
  const { attempt, sitting } = game;
  if (!isLostByProof(game)) sitting.note({ lostPaths: [pathOf(attempt, sitting.progress)] });
}

/** @param {Game} game */
function assessIfUnscored(game) {
  const { assessedWin, assessedLoss } = game.attempt;
  const isUnscoredLoss = (game.isLost || isLostByProof(game)) && !assessedLoss;
  if (game.position.isWon ? !assessedWin : isUnscoredLoss && !lastAsked.has(game)) assess(game);
}

/**
 * Have a counted game judged as it stands, and store the result. It is stored even if the player has
 * undone, restarted or left by then.
 * @param {Game} game
 * @returns {Promise<Assessment | null>} Null if the game is not counted or has house rules, or the judge did not answer.
 */
async function assess(game) {
  const { attempt, sitting, record } = game;
  if (!attempt.counts || !game.at || sitting instanceof Scratch) return null;
  if (hasHouseRules(game.position.game)) return null;
  const path = pathOf(attempt, sitting.progress);
  const last = lastAsked.get(game);
  if (last?.path === path) return last.answer;
  const asking = { signal: afterGrace(game.closed), isBackground: true };
  const asked = { path, answer: getJudgement(record, asking).then(storer(game), () => null) };
  lastAsked.set(game, asked);
  const assessment = await asked.answer;
  if (!assessment) asked.path = ""; // So Share asks again.
  return assessment;
}

/** Returns a signal that aborts a while after the given one. @param {AbortSignal} closed */
function afterGrace(closed) {
  const expired = new AbortController();
  const wait = () => setTimeout(() => expired.abort(), GRACE_MS);
  if (closed.aborted) wait();
  else closed.addEventListener("abort", wait);
  return expired.signal;
}

/** Returns a function that stores a judgement with the attempt that is now on the table. @param {Game} game */
function storer(game) {
  const { attempt, sitting, position, at } = game;
  const { line } = sitting;
  const isKept = at > 0 && !(sitting instanceof Scratch);
  return (/** @type {Judgement} */ { is_scored, score, lost, habits }) => {
    const assessment = { score: is_scored ? score : undefined, lost, habits };
    if (!isKept) return assessment;
    const facts = position.isWon ? { assessedWin: assessment } : { assessedLoss: assessment };
    new Sitting(attempt, line).note(facts);
    attemptsChanged.send();
    return assessment;
  };
}
