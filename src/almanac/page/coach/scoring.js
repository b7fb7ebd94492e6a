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
import { Sitting, UnsavedSitting } from "../store/sitting.js";

/** The judge has this long to answer once the player has left the game. */
const GRACE_MS = 30_000;

/**
 * By game, the position that the judge was last asked about, and its answer.
 * @type {WeakMap<Game, {path: string, answer: Promise<Assessment | null>}>}
 */
const lastAsked = new WeakMap();

/**
 * From now on, have the game scored in the background whenever it is won or gets stuck. One that is
 * proven lost and played on is scored again as the player leaves it.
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
  game.closed.addEventListener("abort", () => {
    if (isPlayedOn && isLostByProof(game)) assess(game);
  });
  assessIfUnscored(game);
}

/**
 * Save that the position on the table is proven to be lost, and have the game scored if it has not
 * been.
 * @param {Game} game
 */
export function noteLost(game) {
  saveLostPosition(game);
  assessIfUnscored(game);
}

/**
 * Save a review's score with the game, if the game is finished. If it is still open, ask the
 * solver, and save the score only if the game proves to be lost.
 * @param {Game} game
 * @param {Judgement} judgement Of the game as it stands on the table.
 */
export async function saveJudgement(game, judgement) {
  const save = assessmentSaver(game);
  if (!isFinished(game)) {
    const moved = game.untilMoved();
    const outlook = await adviser.outlook(game.position, moved).catch(() => null);
    if (moved.aborted || outlook?.verdict !== "unwinnable") return;
    saveLostPosition(game);
  }
  save(judgement);
}

/**
 * Return the assessment of the win on the table, asking the judge if none is saved. Return null if
 * there is none to be had.
 * @param {Game} game
 */
export const assessmentOfWin = async (game) => game.attempt.assessedWin ?? assess(game);

/**
 * Return whether a saved proof says that the position on the table is lost.
 * @param {Game} game
 */
const isLostByProof = ({ attempt, sitting }) => isProvenLost(attempt, sitting.progress);

/**
 * Return whether the table shows an end of the game: a win, a loss, or where the player left it.
 * @param {Game} game
 */
function isFinished(game) {
  const { journal } = game.sitting.line;
  const isLeftHere = Boolean(leavingOf(journal)) && game.at === new Progress(journal).at;
  return game.position.isWon || game.isLost || isLeftHere || isLostByProof(game);
}

/**
 * Save that the position on the table is lost, unless an earlier proof already says so.
 * @param {Game} game
 */
function saveLostPosition(game) {
  const { attempt, sitting } = game;
  if (!isLostByProof(game)) sitting.note({ lostPaths: [pathOf(attempt, sitting.progress)] });
}

/**
 * Have the game judged if it is won or lost, and that ending has no assessment yet. A loss is not
 * judged if the judge has already been asked about the game.
 * @param {Game} game
 */
function assessIfUnscored(game) {
  const { assessedWin, assessedLoss } = game.attempt;
  const isLost = game.isLost || isLostByProof(game);
  const isDue = game.position.isWon
    ? !assessedWin
    : isLost && !assessedLoss && !lastAsked.has(game);
  if (isDue) assess(game);
}

/**
 * Have a counted game judged as it stands, and save and return the result. It is saved even if the
 * player has undone, restarted or left by then. A game with house rules is never judged, since no
 * network is calibrated for it.
 * @param {Game} game
 * @returns {Promise<Assessment | null>} Null if the game is not judged, or the judge did not
 *   answer.
 */
async function assess(game) {
  const { attempt, sitting, record } = game;
  if (!attempt.counts || !game.at || sitting instanceof UnsavedSitting) return null;
  if (hasHouseRules(game.position.game)) return null;
  const path = pathOf(attempt, sitting.progress);
  const last = lastAsked.get(game);
  if (last?.path === path) return last.answer;
  const options = { signal: abortAfterGrace(game.closed), isBackground: true };
  const answer = getJudgement(record, options).then(assessmentSaver(game), () => null);
  const asked = { path, answer };
  lastAsked.set(game, asked);
  const assessment = await answer;
  if (!assessment) asked.path = ""; // So Share asks again.
  return assessment;
}

/**
 * Return a signal that aborts `GRACE_MS` after the given one.
 * @param {AbortSignal} closed
 */
function abortAfterGrace(closed) {
  const expired = new AbortController();
  const startTimer = () => setTimeout(() => expired.abort(), GRACE_MS);
  if (closed.aborted) startTimer();
  else closed.addEventListener("abort", startTimer);
  return expired.signal;
}

/**
 * Return a function that turns a judgement into an assessment, saves it and returns it. It saves to
 * the attempt and the ending that are on the table now, whatever the player has done by the time it
 * is called.
 * @param {Game} game
 * @returns {(judgement: Judgement) => Assessment}
 */
function assessmentSaver(game) {
  const { attempt, sitting, position, at } = game;
  const { line } = sitting;
  const isStored = at > 0 && !(sitting instanceof UnsavedSitting);
  return ({ is_scored, score, lost, habits }) => {
    const assessment = { score: is_scored ? score : undefined, lost, habits };
    if (!isStored) return assessment;
    const fields = position.isWon ? { assessedWin: assessment } : { assessedLoss: assessment };
    new Sitting(attempt, line).note(fields);
    attemptsChanged.send();
    return assessment;
  };
}
