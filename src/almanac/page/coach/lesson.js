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
 * Start a lesson on the game screen: show its panel, and check the table after every move. Return
 * its title and its task, for a screen reader.
 * @param {Stage} stage
 * @param {{game: string, index: number}} exercise
 * @param {Commands} commands
 */
export function startLesson(stage, { game: name, index }, commands) {
  const { game } = stage;
  const lessons = LESSONS[name]();
  const lesson = lessons[index];
  const title = t("Lesson {number}: {title}", { number: index + 1, title: lesson.title });
  const panel = new ExercisePanel(stage, title);
  const leave = button(t("Leave"), () => goInstead(addressOf()), "small");
  const again = button(t("Start again"), () => game.restart(), "small");
  const onward = lessons[index + 1]
    ? button(t("Next"), () => beginLesson(name, index + 1, goInstead), "small primary")
    : button(t("Done"), commands.learn, "small primary");
  let isDone = false;

  /**
   * Show the task, the player's mistake or the praise, as the table calls for, and tick a lesson
   * that is done.
   */
  function updatePanel() {
    const mistake = lesson.slipOf?.(game.table);
    const hasMoved = game.at > game.floor;
    isDone = hasMoved && (isDone || (!mistake && lesson.isDone(game.table)));
    if (isDone) {
      markSolved(lesson);
      panel.show("right", paragraph(t("Well done."), lesson.moral), leave, onward);
    } else if (mistake) {
      panel.show("wrong", paragraph(mistake, t("Undo, or start again.")), leave, again);
    } else {
      panel.show("task", lesson.task, leave, again);
    }
  }

  if (lesson.marksSoon && !isSolved(lesson)) changeSettings({ marksSoon: true });
  game.moved.listen(updatePanel);
  updatePanel();
  return `${title}. ${lesson.task}`;
}
