/** The message that may be shown beside a new deal until its first move. */

/** @import {Stage} from "../stage/stage.js" */

import { goalOf } from "../guide/families.js";
import { nearestCourse } from "../guide/taught.js";
import { t } from "../lib/language.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { articleLink } from "../shell/article.js";
import { isErasureWarningDue, noteErasureWarned } from "../shell/erasure.js";
import { button } from "../shell/widgets.js";
import { isNewcomer } from "../store/outcomes.js";
import { settings } from "../store/settings.js";
import { extras } from "./parts.js";

/**
 * Before the first move, tell a newcomer the game's goal, or warn a regular player once that the
 * browser may erase their games.
 * @param {Stage} stage
 */
export async function greet({ game, info, strip }) {
  if (game.isBegun || game.attempt.real) return;
  if (isNewcomer() && !settings.solved.length) {
    const goal = goalOf(info.family, game.setting.climb[0]);
    const taught = !hasHouseRules(info) && nearestCourse(info);
    /** @param {string} name */
    const learn = (name) => extras.use(({ beginLesson }) => beginLesson(name, 0), game.closed);
    const lesson = taught && button(t("First lesson"), () => learn(taught.name), "small");
    return strip.say([`${goal} `, articleLink()], lesson);
  }
  if (!(await isErasureWarningDue()) || game.isBegun || game.closed.aborted || !strip.isQuiet)
    return;
  noteErasureWarned();
  const keepCopy = () =>
    extras.use(({ openSettings }) => openSettings({ isForData: true }), game.closed);
  strip.say(
    t("This browser may one day erase your games."),
    button(t("Keep a copy"), keepCopy, "small"),
  );
}
