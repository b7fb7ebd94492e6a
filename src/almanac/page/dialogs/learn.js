/** The lessons and the practice positions. */

/** @import {Problem} from "../types.js" */

import { IDEAS, LESSONS } from "../guide/lessons.js";
import { fill, h } from "../lib/dom.js";
import { toolButton } from "../shell/widgets.js";
import {
  beginCourse,
  isSolved,
  lessonKey,
  practicePositions,
  problemKey,
  todaysIndex,
} from "../stage/courses.js";
import { Outcome, openDialog } from "./dialog.js";

/** @param {boolean} isDone @param {string} label @param {"lesson" | "practice"} kind @param {number} index */
const item = (isDone, label, kind, index) =>
  toolButton(isDone ? "check" : "play", label, () => beginCourse({ kind, index }), "item");

export function openLearning() {
  const lessons = LESSONS.map(({ title }, index) =>
    item(isSolved(lessonKey(index)), `${index + 1}. ${title}`, "lesson", index),
  );
  const [practice, outcome] = [h("div", { class: "items" }), new Outcome()];
  openDialog(
    "Learn Four Seasons",
    h("h3", {}, "Lessons"),
    h("div", { class: "items" }, ...lessons),
    h("h3", {}, "Practice"),
    h(
      "p",
      { class: "note" },
      "In each position the natural turn is clearly not the best. The easy ones come first.",
    ),
    practice,
    outcome.element,
  );
  practicePositions().then(
    ({ positions }) => fill(practice, ...practiceItems(positions)),
    (error) => outcome.of(() => Promise.reject(error)),
  );
}

/** Each idea opens at its first position that is not yet solved. @param {Problem[]} positions */
function practiceItems(positions) {
  const isDone = (/** @type {Problem} */ problem) => isSolved(problemKey(problem));
  const daily = todaysIndex(positions.length);
  const groups = Object.entries(IDEAS).flatMap(([idea, name]) => {
    const own = positions.filter((problem) => problem.idea === idea);
    const left = own.filter((problem) => !isDone(problem));
    const label = `${name}: ${own.length - left.length} of ${own.length}`;
    return own.length
      ? item(!left.length, label, "practice", positions.indexOf(left[0] ?? own[0]))
      : [];
  });
  return [item(isDone(positions[daily]), "Today’s position", "practice", daily), ...groups];
}
