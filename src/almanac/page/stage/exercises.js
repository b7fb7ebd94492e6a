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

/** @param {string} game @returns {Promise<Problem[]>} */
export function practiceOf(game) {
  const problems =
    fetched.get(game) ??
    fetchText(catalogue.practice[game]).then((text) => JSON.parse(text).positions);
  fetched.set(game, problems);
  problems.catch(() => fetched.delete(game));
  return problems;
}

/** @param {Lesson | Problem} exercise */
const keyOf = (exercise) =>
  "id" in exercise ? `lesson-${exercise.id}` : `practice-${exercise.deal}`;

/** @param {Lesson | Problem} exercise */
export const isSolved = (exercise) => settings.solved.includes(keyOf(exercise));

/** @param {Lesson | Problem} exercise */
export function markSolved(exercise) {
  if (!isSolved(exercise)) changeSettings({ solved: [keyOf(exercise)] });
}

/** In every game, and with positions that are no longer set. */
export const positionsSolved = () => settings.solved.filter((key) => /^practice-/.test(key)).length;

/** @param {number} count */
export function todaysIndex(count) {
  const date = dateOf(today());
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  return (day * DAILY_STRIDE) % count;
}

/**
 * The idea's next position that is not yet solved, going round from the one at `after`. Or -1.
 * @param {Problem[]} problems
 * @param {string} idea
 */
export function nextUnsolved(problems, idea, after = -1) {
  const open = [...problems.keys()].filter(
    (index) => index !== after && problems[index].idea === idea && !isSolved(problems[index]),
  );
  return open.find((index) => index > after) ?? open[0] ?? -1;
}

/** @param {string} game @param {number} index */
export function beginLesson(game, index, travel = go) {
  /** @type {Exercise} */
  const exercise = { kind: "lesson", game, index };
  travel(addressOf(recordOf(game, LESSONS[game]()[index])), { exercise });
}

/** @param {string} game @param {number} index */
export async function beginPractice(game, index, travel = go) {
  const problem = (await practiceOf(game))[index];
  /** @type {Exercise} */
  const exercise = { kind: "practice", game, index, problem };
  travel(addressOf({ game, deal: problem.deal, moves: problem.moves.split(" ") }), { exercise });
}

/** Its first position that is not yet solved, or else its first. @param {string} game @param {string} idea */
export async function practise(game, idea) {
  const problems = await practiceOf(game);
  const choices = [nextUnsolved(problems, idea), problems.findIndex((each) => each.idea === idea)];
  await beginPractice(game, choices.find((index) => index >= 0) ?? 0);
}
