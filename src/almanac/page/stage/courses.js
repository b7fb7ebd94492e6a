/** Series of exercises: which position each is, what comes next, and which have been solved. */

/** @import {Course, GameRecord, Problem} from "../types.js" */

import { deckOf, IDEAS, LESSONS } from "../guide/lessons.js";
import { dateOf, today } from "../lib/days.js";
import { fetchText } from "../lib/fetching.js";
import { catalogue, findGame } from "../rules/catalogue.js";
import { addressOf, go } from "../shell/navigation.js";
import { changeSettings, settings } from "../store/settings.js";

const LESSONS_GAME = "four-seasons";
/** A prime, so that days go through every position, and from one idea to another. */
const DAILY_STRIDE = 101;

/** @type {Promise<{game: string, positions: Problem[]}> | null} */
let practice = null;

/** The owner of a site may have left their game out. */
export const hasLessons = () => Boolean(findGame(LESSONS_GAME));

export function practicePositions() {
  practice ??= fetchText(catalogue.practice).then(JSON.parse);
  practice.catch(() => (practice = null));
  return practice;
}

/** @param {number} index */
export const lessonKey = (index) => `lesson-${LESSONS[index].id}`;
/** @param {Problem} problem */
export const problemKey = ({ deal }) => `practice-${deal}`;
/** @param {string} key */
export const isSolved = (key) => settings.solved.includes(key);
/** @param {string} key */
export const markSolved = (key) => isSolved(key) || changeSettings({ solved: [key] });

/** @param {number} count */
export function todaysIndex(count) {
  const date = dateOf(today());
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  return (day * DAILY_STRIDE) % count;
}

/**
 * @param {Course} course
 * @param {GameRecord | null} reviewed The game whose mistakes are tried again.
 * @returns {Promise<{record: GameRecord, title: string, key?: string, next?: Course}>}
 */
export async function exerciseOf(course, reviewed) {
  const { index } = course;
  /** @param {boolean} exists */
  const nextIf = (exists) => (exists ? { ...course, index: index + 1 } : undefined);
  if (course.kind === "retry") {
    const { moves, starts } = course;
    const record = {
      .../** @type {GameRecord} */ (reviewed),
      moves: moves.slice(0, starts[index]),
    };
    return {
      record,
      title: `Try again, ${index + 1} of ${starts.length}`,
      next: nextIf(index + 1 < starts.length),
    };
  }
  if (course.kind === "lesson") {
    const { title, cards, moves } = LESSONS[index];
    const record = { game: LESSONS_GAME, cards: deckOf(cards), moves };
    return {
      record,
      title: `Lesson ${index + 1}: ${title}`,
      key: lessonKey(index),
      next: nextIf(index + 1 < LESSONS.length),
    };
  }
  const { game, positions } = await practicePositions();
  const problem = positions[index % positions.length];
  const record = { game, deal: problem.deal, moves: problem.moves.split(" ") };
  const next = nextIf(positions[index + 1]?.idea === problem.idea);
  return { record, title: `Practice: ${IDEAS[problem.idea]}`, key: problemKey(problem), next };
}

/** @param {Course} course @param {GameRecord | null} reviewed */
export async function beginCourse(course, reviewed = null, travel = go) {
  travel(addressOf((await exerciseOf(course, reviewed)).record), { course });
}
