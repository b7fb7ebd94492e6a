/** How well the kept games were played: their scores, the points lost, and the habits that lost them. */

/** @import {Attempt, Assessment} from "./formats.js" */

import { dealsOf } from "./known.js";
import { worse } from "./merging.js";

const GAMES_SCORED_ALIKE = ["four-seasons", "four-seasons-1883", "leap-year"];

/**
 * Whether an attempt's score from an earlier release is still shown. That formula was wrong wherever
 * the chance of winning said little: with redeals, in Auld Lang Syne, and as any game was being lost.
 * @param {Attempt} attempt
 */
const oldScoreStands = ({ game, wins }) => GAMES_SCORED_ALIKE.includes(game) && wins.length > 0;

/** An attempt that was lost, undone and won keeps the worse of its two assessments. @param {Attempt} attempt */
const assessmentOf = ({ assessedLoss, assessedWin }) => worse(assessedLoss, assessedWin);

/** Returns the attempts at a game, oldest first. @param {string} game */
const inOrder = (game) =>
  dealsOf(game)
    .flat()
    .sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));

/** Returns the score that the statistics show for an attempt, if there is one. @param {Attempt} attempt */
function scoreOf(attempt) {
  const assessment = assessmentOf(attempt);
  if (assessment) return assessment.score;
  return oldScoreStands(attempt) ? attempt.score : undefined;
}

/** Returns the scores of the counted games that have one, oldest first. @param {string} game */
export const scoresOf = (game) =>
  inOrder(game).flatMap((attempt) => (attempt.counts ? (scoreOf(attempt) ?? []) : []));

/** Returns how many counted games have only an old score, which is left out. @param {string} game */
export const outdatedScores = (game) =>
  dealsOf(game)
    .flat()
    .filter((each) => each.counts && each.score !== undefined)
    .filter((each) => !assessmentOf(each) && !oldScoreStands(each)).length;

/** Returns the attempt's assessment, unless nothing was at stake in it. @param {Attempt} attempt @returns {Assessment | undefined} */
function scoredAssessment(attempt) {
  const assessment = assessmentOf(attempt);
  return assessment?.score === undefined ? undefined : assessment;
}

/** Luck can give back a chance that is then lost again, so a game's costs may add up to more than this. */
export const MOST_POINTS = 100;

/** Returns the points lost in each counted game that was scored, oldest first. @param {string} game */
export const pointsLostIn = (game) =>
  inOrder(game).flatMap((attempt) => {
    const assessment = attempt.counts && scoredAssessment(attempt);
    return assessment ? Math.min(MOST_POINTS, Math.round(100 * assessment.lost)) : [];
  });

/**
 * Returns what each habit cost in each scored game, oldest first. Games with real cards are among
 * them, but none that began with somebody else's moves.
 * @param {string} game
 */
export const habitCostsOf = (game) =>
  inOrder(game).flatMap((attempt) => {
    const assessment = (attempt.counts || attempt.real) && scoredAssessment(attempt);
    return assessment ? { id: attempt.id, habits: assessment.habits } : [];
  });

/** Returns each habit with its cost over all these games, the costliest first. @param {{habits: Record<string, number>}[]} games */
export function habitsByCost(games) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const [idea, cost] of games.flatMap(({ habits }) => Object.entries(habits)))
    totals.set(idea, (totals.get(idea) ?? 0) + cost);
  return [...totals].map(([idea, cost]) => ({ idea, cost })).sort((a, b) => b.cost - a.cost);
}
