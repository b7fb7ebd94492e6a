/** Exercises: which position each is, what comes next, and which have been solved. */

/** @import {Lesson} from "../guide/courses.js" */
/** @import {Exercise, Problem} from "../types.js" */

import { LESSONS, recordOf } from "../guide/courses.js";
import { dateOf, today } from "../lib/days.js";
import { fetchText } from "../lib/fetching.js";
import { catalogue } from "../rules/catalogue.js";
import { addressOf, go } from "../shell/navigation.js";
import { changeSettings, settings } from "../store/settings.js";

/** A prime, so that days go through every position, and from one idea to another. */
const DAILY_STRIDE = 101;

/** @type {Map<string, Promise<Problem[]>>} */
const fetched = new Map();

/**
 * Resolve to a game's practice positions. They are fetched once, or again after a failure.
 * @param {string} game
 * @returns {Promise<Problem[]>}
 */
export function practiceOf(game) {
  const problems =
    fetched.get(game) ??
    fetchText(catalogue.practice[game]).then((text) => JSON.parse(text).positions);
  fetched.set(game, problems);
  problems.catch(() => fetched.delete(game));
  return problems;
}

/**
 * Return the key under which the settings note that an exercise is solved.
 * @param {Lesson | Problem} exercise
 */
const keyOf = (exercise) =>
  "id" in exercise ? `lesson-${exercise.id}` : `practice-${exercise.deal}`;

/** @param {Lesson | Problem} exercise */
export const isSolved = (exercise) => settings.solved.includes(keyOf(exercise));

/**
 * Note in the settings that the exercise is solved.
 * @param {Lesson | Problem} exercise
 */
export function markSolved(exercise) {
  if (!isSolved(exercise)) changeSettings({ solved: [keyOf(exercise)] });
}

/**
 * Return how many practice positions are solved, in every game, even those no longer on offer.
 */
export const positionsSolved = () => settings.solved.filter((key) => /^practice-/.test(key)).length;

/**
 * Return the index of today's practice position, among so many.
 * @param {number} count
 */
export function todaysIndex(count) {
  const date = dateOf(today());
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  return (day * DAILY_STRIDE) % count;
}

/**
 * Return the index of the idea's next unsolved position, going round from the one at `after`, or
 * -1.
 * @param {Problem[]} problems
 * @param {string} idea
 */
export function nextUnsolved(problems, idea, after = -1) {
  const open = [...problems.keys()].filter(
    (index) => index !== after && problems[index].idea === idea && !isSolved(problems[index]),
  );
  return open.find((index) => index > after) ?? open[0] ?? -1;
}

/**
 * Open a lesson of a game's course.
 * @param {string} game
 * @param {number} index
 */
export function beginLesson(game, index, navigate = go) {
  /** @type {Exercise} */
  const exercise = { kind: "lesson", game, index };
  navigate(addressOf(recordOf(game, LESSONS[game]()[index])), { exercise });
}

/**
 * Open one of a game's practice positions, once they have been fetched.
 * @param {string} game
 * @param {number} index
 */
export async function beginPractice(game, index, navigate = go) {
  const problem = (await practiceOf(game))[index];
  /** @type {Exercise} */
  const exercise = { kind: "practice", game, index, problem };
  navigate(addressOf({ game, deal: problem.deal, moves: problem.moves.split(" ") }), { exercise });
}

/**
 * Open the first unsolved practice position about an idea, or else its first.
 * @param {string} game
 * @param {string} idea
 */
export async function practise(game, idea) {
  const problems = await practiceOf(game);
  const choices = [nextUnsolved(problems, idea), problems.findIndex((each) => each.idea === idea)];
  await beginPractice(game, choices.find((index) => index >= 0) ?? 0);
}
