/** A lesson, a practice position or a mistake to try again, played on the real table. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Commands, Course, Turn} from "../types.js" */

import { getTurn } from "../engine/questions.js";
import { LESSONS } from "../guide/lessons.js";
import { fill, h } from "../lib/dom.js";
import { sentence } from "../lib/words.js";
import { describeTurn } from "../play/speech.js";
import { addressOf, goInstead } from "../shell/navigation.js";
import { waiting } from "../shell/waiting.js";
import { button, buttonRow } from "../shell/widgets.js";
import { beginCourse, exerciseOf, markSolved } from "../stage/courses.js";
import { costOf, isSound } from "./verdicts.js";

const FIND_THE_TURN = "Find the best turn, and end it with a draw.";
const WIN_IT = "Every card has been seen, and this can be won. Win it.";

/** @param {Stage} stage @param {Course} course @param {Commands} commands */
export async function setExercise(stage, course, commands) {
  const { game, player } = stage;
  const lesson = course.kind === "lesson" ? LESSONS[course.index] : null;
  const hasDraws = game.position.unseen > 0;
  const [heading, words, buttons] = [h("h2"), h("p", { role: "status", tabindex: 0 }), buttonRow()];
  stage.setInTray(
    h("section", { class: "exercise", "aria-label": "Exercise" }, heading, words, buttons),
    true,
  );
  const again = button("Start again", () => game.rewind(game.floor), "small");
  const leave = button("Leave", () => leaveCourse(), "small");
  /** Once it has been shown, it stays in view. @type {string | null} */
  let answer = null;

  /** @param {string | HTMLElement} text @param {HTMLElement[]} actions */
  function say(text, ...actions) {
    fill(words, text);
    fill(buttons, leave, ...actions);
  }

  function leaveCourse() {
    if (course.kind !== "retry") return goInstead(addressOf());
    goInstead(addressOf(game.attempt), { ...course.from, past: true });
  }

  /** @param {string} praise */
  async function succeed(praise) {
    const { key, next } = await exercise;
    if (key && !answer) markSolved(key);
    const onward = next
      ? () => beginCourse(next, game.record, goInstead)
      : course.kind === "retry"
        ? leaveCourse
        : commands.learn;
    say(praise, button(next ? "Next" : "Done", onward, "small primary"));
  }

  async function judge() {
    const moved = game.untilMoved();
    say(waiting("Judging that turn…"), again);
    const turn = await getTurn(game.record, moved).catch((/** @type {Error} */ error) => error);
    if (moved.aborted) return;
    if (turn instanceof Error) say(`${sentence(turn.message)} Draw again to retry.`, again);
    else if (isSound(turn)) succeed("Right: that is the best turn, or close to it.");
    else
      say(
        `Not yet: that turn costs ${costOf(turn)}.`,
        again,
        button("Show the answer", () => reveal(turn), "small"),
      );
  }

  /** @param {Turn} turn */
  function reveal(turn) {
    game.rewind(turn.start);
    const steps = game.ahead(turn.better);
    stage.board.point(steps[0]);
    say(`Better: ${describeTurn(steps, game.setting)}. It ${turn.reason}.`, again);
    answer = words.textContent;
  }

  function update() {
    if (lesson?.isDone(game.table)) succeed(lesson.moral);
    else if (game.table.status.won) succeed("You won it.");
    else say(lesson?.task ?? answer ?? (hasDraws ? FIND_THE_TURN : WIN_IT), again);
  }

  const exercise = exerciseOf(course, game.record);
  if (!lesson) player.beforeNewCard = judge;
  game.moved.listen(update);
  update();
  heading.textContent = (await exercise).title;
}
