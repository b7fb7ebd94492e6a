/** A lesson, played on the real table. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Commands} from "../types.js" */

import { LESSONS } from "../guide/courses.js";
import { t } from "../lib/language.js";
import { paragraph } from "../lib/words.js";
import { addressOf, goInstead } from "../shell/navigation.js";
import { button } from "../shell/widgets.js";
import { beginLesson, isSolved, markSolved } from "../stage/exercises.js";
import { changeSettings } from "../store/settings.js";
import { ExercisePanel } from "./exercise-panel.js";

/**
 * Gives its name and its task, to be spoken.
 * @param {Stage} stage
 * @param {{game: string, index: number}} exercise
 * @param {Commands} commands
 */
export function setLesson(stage, { game: name, index }, commands) {
  const [{ game }, lesson] = [stage, LESSONS[name]()[index]];
  const title = t("Lesson {number}: {title}", { number: index + 1, title: lesson.title });
  const panel = new ExercisePanel(stage, title);
  const leave = button(t("Leave"), () => goInstead(addressOf()), "small");
  const again = button(t("Start again"), () => game.restart(), "small");
  const onward = LESSONS[name]()[index + 1]
    ? button(t("Next"), () => beginLesson(name, index + 1, goInstead), "small primary")
    : button(t("Done"), commands.learn, "small primary");
  let isDone = false;

  function update() {
    const slip = lesson.slipOf?.(game.table);
    isDone = game.at > game.floor && (isDone || (!slip && lesson.isDone(game.table)));
    if (isDone) markSolved(lesson);
    if (isDone) panel.say("right", paragraph(t("Well done."), lesson.moral), leave, onward);
    else if (slip) panel.say("wrong", paragraph(slip, t("Undo, or start again.")), leave, again);
    else panel.say("task", lesson.task, leave, again);
  }

  if (lesson.marksSoon && !isSolved(lesson)) changeSettings({ marksSoon: true });
  game.moved.listen(update);
  update();
  return `${title}. ${lesson.task}`;
}
