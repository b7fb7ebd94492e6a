/**
 * How well the stored games were played: their scores, the points lost, and the habits that lost
 * them.
 */

/** @import {Attempt, Assessment} from "./formats.js" */

import { dealsOf } from "./known.js";
import { worseAssessment } from "./merging.js";
import { outcomeOf } from "./outcomes.js";

/** The games whose wins the old formula scored as today's does. */
const GAMES_SCORED_ALIKE = ["four-seasons", "four-seasons-1883", "leap-year"];

/**
 * The most points that a game is said to have lost. Luck can give back a chance that is then lost
 * again.
 */
export const MOST_POINTS = 100;

/**
 * Return whether an attempt's score from an earlier release is still shown. That formula was wrong
 * wherever the chance of winning said little: with redeals, in Auld Lang Syne, and in any lost
 * game.
 * @param {Attempt} attempt
 */
const oldScoreStands = ({ game, wins }) => GAMES_SCORED_ALIKE.includes(game) && wins.length > 0;

/**
 * Return an attempt's assessment, if it has one. An attempt that was lost, undone and won has two,
 * and the worse is returned.
 * @param {Attempt} attempt
 */
const assessmentOf = ({ assessedLoss, assessedWin }) => worseAssessment(assessedLoss, assessedWin);

/**
 * Return an attempt's assessment, or undefined if it has none or nothing was at stake in it.
 * @param {Attempt} attempt
 * @returns {Assessment | undefined}
 */
function scoredAssessmentOf(attempt) {
  const assessment = assessmentOf(attempt);
  return assessment?.score === undefined ? undefined : assessment;
}

/**
 * Return a deal's attempts up to its first win. A later one may repeat that win's own turns.
 * @param {Attempt[]} attempts
 */
function untilFirstWin(attempts) {
  const { wonOrder = Infinity } = outcomeOf(attempts);
  return attempts.filter(
    ({ wins, lines }) =>
      wins.some(({ order }) => order === wonOrder) || lines.every(({ order }) => order < wonOrder),
  );
}

/**
 * Return the attempts at a game whose scores may count, oldest first.
 * @param {string} game
 */
const attemptsInOrder = (game) =>
  dealsOf(game)
    .flatMap(untilFirstWin)
    .sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));

/**
 * Return the score that the statistics show for an attempt, or undefined if they show none.
 * @param {Attempt} attempt
 */
function scoreOf(attempt) {
  const assessment = assessmentOf(attempt);
  if (assessment) return assessment.score;
  return oldScoreStands(attempt) ? attempt.score : undefined;
}

/**
 * Return the scores of the counted games that have one, oldest first.
 * @param {string} game
 */
export const scoresOf = (game) =>
  attemptsInOrder(game)
    .filter(({ counts }) => counts)
    .flatMap((attempt) => scoreOf(attempt) ?? []);

/**
 * Return how many counted games have only a score from an earlier release, which is no longer
 * shown.
 * @param {string} game
 */
export const outdatedScores = (game) =>
  attemptsInOrder(game)
    .filter((attempt) => attempt.counts && attempt.score !== undefined)
    .filter((attempt) => !assessmentOf(attempt) && !oldScoreStands(attempt)).length;

/**
 * Return the points lost in each counted game that was scored, oldest first.
 * @param {string} game
 */
export const pointsLostIn = (game) =>
  attemptsInOrder(game).flatMap((attempt) => {
    const assessment = attempt.counts && scoredAssessmentOf(attempt);
    return assessment ? Math.min(MOST_POINTS, Math.round(100 * assessment.lost)) : [];
  });

/**
 * Return what each habit cost in each scored game, oldest first. Games with real cards are among
 * them, but none that began with somebody else's moves.
 * @param {string} game
 */
export const habitCostsOf = (game) =>
  attemptsInOrder(game).flatMap((attempt) => {
    const assessment = (attempt.counts || attempt.real) && scoredAssessmentOf(attempt);
    return assessment ? { id: attempt.id, habits: assessment.habits } : [];
  });

/**
 * Return each habit's name, as `idea`, with its total cost over these games, the costliest first.
 * @param {{habits: Record<string, number>}[]} games
 */
export function habitsByCost(games) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const [idea, cost] of games.flatMap(({ habits }) => Object.entries(habits)))
    totals.set(idea, (totals.get(idea) ?? 0) + cost);
  return [...totals].map(([idea, cost]) => ({ idea, cost })).sort((a, b) => b.cost - a.cost);
}
