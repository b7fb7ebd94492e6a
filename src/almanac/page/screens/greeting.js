/** The one line that may greet a deal before its first move, which then takes it away. */

/** @import {Stage} from "../stage/stage.js" */

import { openSettings } from "../dialogs/settings.js";
import { nearestCourse } from "../guide/courses.js";
import { goalOf } from "../guide/families.js";
import { t } from "../lib/language.js";
import { articleLink } from "../shell/article.js";
import { isWarningDue, noteWarned } from "../shell/erasure.js";
import { button } from "../shell/widgets.js";
import { beginLesson } from "../stage/exercises.js";
import { isNewcomer } from "../store/outcomes.js";
import { settings } from "../store/settings.js";

/** @param {Stage} stage */
export async function greet({ game, info, strip }) {
  if (game.isBegun || game.attempt.real) return;
  if (isNewcomer() && !settings.solved.length) {
    const goal = goalOf(info.family, game.setting.climb[0]);
    const taught = nearestCourse(info);
    const lesson = taught && button(t("First lesson"), () => beginLesson(taught.name, 0), "small");
    return strip.say([`${goal} `, articleLink()], lesson);
  }
  if (!(await isWarningDue()) || game.isBegun || game.closed.aborted || !strip.isQuiet) return;
  noteWarned();
  strip.say(
    t("This browser may one day erase your games."),
    button(t("Keep a copy"), () => openSettings(true), "small"),
  );
}
