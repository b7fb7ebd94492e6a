/** A turn that is set as a task: a practice position, or a mistake to try again. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Commands, Exercise, Task} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { getMark } from "../engine/questions.js";
import { ideaNames } from "../guide/courses.js";
import { t } from "../lib/language.js";
import { paragraph, sentence } from "../lib/words.js";
import { gesturesIn } from "../play/gestures.js";
import { addressOf, goInstead } from "../shell/navigation.js";
import { waiting } from "../shell/waiting.js";
import { button } from "../shell/widgets.js";
import { beginPractice, markSolved, nextUnsolved, practiceOf } from "../stage/exercises.js";
import { ExercisePanel } from "./exercise-panel.js";

const noHints = () =>
  t("There are no hints here. Try a turn, and then you can ask for the answer.");

/**
 * @typedef {object} Setter What differs between the kinds of task.
 * @property {string} title
 * @property {Task} task
 * @property {HTMLElement} leave
 * @property {(isUnseen: boolean) => string} solve Is told of a right answer, and says what follows.
 * @property {HTMLElement} [onward]
 * @property {boolean} [playsOn] The right turn's draw is made.
 */

/**
 * Gives its name and its task, to be spoken.
 * @param {Stage} stage
 * @param {Exclude<Exercise, {kind: "lesson"}>} exercise
 * @param {Hints} hints
 * @param {Commands} commands
 */
export function setTask(stage, exercise, hints, commands) {
  const setter = exercise.kind === "retry" ? retry(exercise) : practice(exercise, commands);
  return `${setter.title}. ${new SetTurn(stage, hints, setter).instruction}`;
}

/** @param {Extract<Exercise, {kind: "retry"}>} exercise @returns {Setter} */
function retry({ task, from, address }) {
  const leave = button(t("Back to the review"), () => goInstead(address, from), "small");
  const solve = () => t("Play on, and see how it ends. This try is not saved.");
  return {
    title: t("Turn {turn} again", { turn: from.turn + 1 }),
    task,
    leave,
    solve,
    playsOn: true,
  };
}

/** @param {Extract<Exercise, {kind: "practice"}>} exercise @param {Commands} commands @returns {Setter} */
function practice({ game, index, problem }, commands) {
  async function goOn() {
    const next = nextUnsolved(await practiceOf(game).catch(() => []), problem.idea, index);
    return next < 0 ? commands.learn() : beginPractice(game, next, goInstead);
  }
  return {
    title: t("Practice: {idea}", { idea: ideaNames()[problem.idea] }),
    task: { answer: problem.answer.split(" "), trap: problem.trap.split(" ") },
    leave: button(t("Leave"), () => goInstead(addressOf()), "small"),
    onward: button(t("Next"), goOn, "small primary"),
    solve(isUnseen) {
      if (isUnseen) markSolved(problem);
      return isUnseen ? "" : t("You saw the answer, so it is not ticked this time.");
    },
  };
}

/** Only its first draw is judged. Once that is right, the game is the player's to play on. */
class SetTurn {
  /** The verdict on a right turn, which stands until the player goes back to the start. */
  #praise = "";
  /** Once it has been shown, it stays in view. */
  #answer = "";
  /** What the answer does that the last wrong turn did not. */
  #why = "";
  #again = button(t("Start again"), () => this.#stage.game.restart(), "small");
  #reveal = button(t("Show the answer"), () => this.#showAnswer(), "small");
  #stage;
  #hints;
  #setter;
  #panel;

  /** @param {Stage} stage @param {Hints} hints @param {Setter} setter */
  constructor(stage, hints, setter) {
    this.#stage = stage;
    this.#hints = hints;
    this.#setter = setter;
    this.#panel = new ExercisePanel(stage, setter.title);
    stage.player.beforeNewCard = (draw) => (this.#praise ? draw() : this.#judge(draw));
    stage.game.moved.listen(() => this.#update());
    this.#update();
  }

  get instruction() {
    const { family, passes } = this.#stage.info;
    if (family === "cross") return t("Make the moves that you think best, if any, and then draw.");
    return passes > 1
      ? t(
          "Play as if there were no redeal. Send home the cards that you think best, if any, and then deal.",
        )
      : t("Send home the cards that you think best, if any, and then deal.");
  }

  #update() {
    const [{ game }, { leave, onward }] = [this.#stage, this.#setter];
    const hasDrawn = game.position.unseen < game.timeline.positionAt(game.floor).unseen;
    if (!hasDrawn && game.at === game.floor) this.#praise = "";
    this.#hints.refusal = this.#praise ? "" : noHints();
    if (game.position.isWon) this.#panel.say("right", t("You won it."), leave, onward);
    else if (game.isLost && hasDrawn)
      this.#panel.say(
        "task",
        t("There is no way forward. You can still undo."),
        leave,
        this.#again,
      );
    else if (this.#praise) this.#panel.say("right", this.#praise, leave, onward);
    else this.#panel.say("task", this.#answer || this.instruction, leave, this.#again);
  }

  /** @param {() => void} draw */
  async #judge(draw) {
    const [{ game }, { task, leave, onward, solve, playsOn }] = [this.#stage, this.#setter];
    const [{ record, floor }, moved] = [game, game.untilMoved()];
    const [moves, tried] = [record.moves.slice(0, floor), [...record.moves.slice(floor), "d"]];
    this.#panel.say("task", waiting(t("Judging that turn…")), leave, this.#again);
    const mark = await getMark({ ...record, ...task, moves, tried }, moved).catch(
      (/** @type {Error} */ error) => error,
    );
    if (moved.aborted) return;
    if (mark instanceof Error)
      return this.#panel.say("task", sentence(mark.message), leave, this.#again);
    this.#why = mark.reason;
    if (!mark.right)
      return this.#panel.say(
        "wrong",
        paragraph(t("Not yet: there is a better turn."), mark.reason),
        leave,
        this.#again,
        this.#reveal,
      );
    this.#praise = paragraph(t("That is a good turn."), mark.reason, solve(!this.#answer));
    this.#hints.refusal = "";
    this.#panel.say("right", this.#praise, leave, onward);
    if (playsOn) draw();
  }

  #showAnswer() {
    const { game, board } = this.#stage;
    const steps = game.ahead(this.#setter.task.answer, game.floor);
    const gestures = gesturesIn(game.timeline.positionAt(game.floor), steps);
    this.#answer = paragraph(t("The answer:"), ...gestures.map(({ words }) => words), this.#why);
    game.restart();
    board.point(gestures[0].arrow);
  }
}
