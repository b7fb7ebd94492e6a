/** A game's lessons and practice positions. */

/** @import {GameInfo, Problem} from "../types.js" */

import { ideaNames, LESSONS } from "../guide/courses.js";
import { nearestCourse, taughtGames } from "../guide/taught.js";
import { fill, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { catalogue } from "../rules/catalogue.js";
import { tabs } from "../shell/choosers.js";
import { openDialog, StatusLine } from "../shell/dialog.js";
import { toolButton } from "../shell/widgets.js";
import {
  beginLesson,
  beginPractice,
  isSolved,
  positionsSolved,
  practiceOf,
  practise,
  todaysIndex,
} from "../stage/exercises.js";

/**
 * Return the button that begins an exercise, with a tick if it is solved.
 * @param {boolean} isDone
 * @param {string} label
 * @param {() => unknown} begin
 */
function exerciseButton(isDone, label, begin) {
  const element = toolButton(isDone ? "check" : "play", label, begin, "item");
  if (isDone) element.ariaDescription = t("Solved");
  return element;
}

/**
 * Return a paragraph in small print.
 * @param {string} words
 */
const note = (words) => h("p", { class: "note" }, words);

/**
 * Open the dialog with a game's course, or with the nearest course if it has none.
 * @param {GameInfo} info
 */
export function openCourse(info) {
  const taught = nearestCourse(info) ?? taughtGames()[0];
  const why = t("{game} has no course of its own. This is the nearest.", { game: info.title });
  openDialog(
    t("Learn {game}", { game: taught.title }),
    taught !== info && note(why),
    ...courseContents(taught.name),
  );
}

/**
 * Open the dialog with every course as a tab, at the one that is nearest to a game.
 * @param {GameInfo} info
 */
export function openCourses(info) {
  const [first, ...others] = taughtGames();
  if (!others.length) return openCourse(first);
  const pages = [first, ...others].map(({ name, title }) => [title, courseContents(name)]);
  openDialog(t("Learn"), ...tabs(Object.fromEntries(pages), nearestCourse(info)?.title));
}

/**
 * Return the elements that list a game's lessons, and its practice positions once they have loaded.
 * @param {string} game
 */
function courseContents(game) {
  const lessons = LESSONS[game]().map((lesson, index) =>
    exerciseButton(isSolved(lesson), `${index + 1}. ${lesson.title}`, () =>
      beginLesson(game, index),
    ),
  );
  const taught = [h("h3", {}, t("Lessons")), h("div", { class: "items" }, ...lessons)];
  if (!(game in catalogue.practice)) return taught;
  const practice = h("div", { class: "items" });
  const status = new StatusLine();
  practiceOf(game).then(
    (problems) => fill(practice, ...practiceButtons(game, problems)),
    (error) => status.run(() => Promise.reject(error)),
  );
  const solved = positionsSolved();
  return [
    ...taught,
    h("h3", {}, t("Practice")),
    note(
      t(
        "Find a good turn, of three gestures at most. Sometimes the obvious one is right. A position is ticked if you solve it without seeing the answer.",
      ),
    ),
    practice,
    solved > 0 &&
      note(
        tn(
          "In all, you have solved {count} position.",
          "In all, you have solved {count} positions.",
          solved,
        ),
      ),
    status.element,
  ];
}

/**
 * Return the buttons for today's practice position, and for each idea that has positions.
 * @param {string} game
 * @param {Problem[]} problems
 */
function practiceButtons(game, problems) {
  const daily = todaysIndex(problems.length);
  const groups = Object.entries(ideaNames()).flatMap(([idea, name]) => {
    const own = problems.filter((problem) => problem.idea === idea);
    const done = own.filter(isSolved).length;
    const label = t("{idea}: {done} of {all}", { idea: name, done, all: own.length });
    return own.length ? exerciseButton(done === own.length, label, () => practise(game, idea)) : [];
  });
  const begin = () => beginPractice(game, daily);
  return [exerciseButton(isSolved(problems[daily]), t("Today’s position"), begin), ...groups];
}
