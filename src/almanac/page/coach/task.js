/** A practice position: one turn that is set as a task, and marked when the player draws. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Commands, Exercise, Table} from "../types.js" */
/** @import {Side} from "./comparison.js" */
/** @import {Hints} from "./hints.js" */

import { getMark } from "../engine/questions.js";
import { ideaNames } from "../guide/courses.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { paragraph, sentence } from "../lib/words.js";
import { gesturesIn } from "../play/gestures.js";
import { replay } from "../rules/play/steps.js";
import { addressOf, goInstead } from "../shell/navigation.js";
import { waiting } from "../shell/waiting.js";
import { button } from "../shell/widgets.js";
import { beginPractice, markSolved, nextUnsolved, practiceOf } from "../stage/exercises.js";
import { lightUp, openComparison, weighBoth } from "./comparison.js";
import { ExercisePanel } from "./exercise-panel.js";
import { coachFamilyOf } from "./families.js";
import { whyOf } from "./verdicts.js";

/** @typedef {Extract<Exercise, {kind: "practice"}>} Practice */

const noHints = () =>
  t("There are no hints here. Try a turn, and then you can ask for the answer.");

/**
 * Returns its name and its task, to be spoken.
 * @param {Stage} stage
 * @param {Practice} exercise
 * @param {Hints} hints
 * @param {Commands} commands
 */
export function setTask(stage, exercise, hints, commands) {
  const task = new SetTurn(stage, hints, exercise, commands);
  return `${task.title}. ${task.instruction}`;
}

/** Only its first draw is judged. After a right one, the game is the player's to play on. */
class SetTurn {
  /** The table that was last marked right, and what was said of it. @type {{table: Table, words: string} | null} */
  #praised = null;
  /** Once it has been shown, it stays in view. */
  #answerInWords = "";
  /** The turn that was last marked wrong. */
  #wrong = ["d"];
  #leave = button(t("Leave"), () => goInstead(addressOf()), "small");
  #again = button(t("Start again"), () => this.#stage.game.restart(), "small");
  #reveal = button(t("Show the answer"), () => this.#showAnswer(), "small");
  #compare = button(t("Compare"), () => this.#compareWithAnswer(), "small");
  #explain = button(t("Why?"), () => this.#compareWithTrap(), "small");
  #onward;
  #stage;
  #hints;
  #problem;
  #task;
  #panel;

  /** @param {Stage} stage @param {Hints} hints @param {Practice} exercise @param {Commands} commands */
  constructor(stage, hints, { game, index, problem }, commands) {
    async function goOn() {
      const next = nextUnsolved(await practiceOf(game).catch(() => []), problem.idea, index);
      return next < 0 ? commands.learn() : beginPractice(game, next, goInstead);
    }
    this.title = t("Practice: {idea}", { idea: ideaNames()[problem.idea] });
    this.#onward = button(t("Next"), goOn, "small primary");
    this.#stage = stage;
    this.#hints = hints;
    this.#problem = problem;
    this.#task = { answer: problem.answer.split(" "), trap: problem.trap.split(" ") };
    this.#panel = new ExercisePanel(stage, this.title);
    stage.player.beforeNewCard = (draw) => (this.#isPassed ? draw() : this.#judge());
    stage.game.moved.listen(() => this.#update());
    this.#update();
  }

  get instruction() {
    const { info } = this.#stage;
    return coachFamilyOf(info).practiceInstruction(info);
  }

  get #hasDrawn() {
    const { position, timeline, floor } = this.#stage.game;
    return position.unseen < timeline.positionAt(floor).unseen;
  }

  /** Whether the table is one that was marked right, or follows from one. */
  get #isPassed() {
    return this.#hasDrawn || this.#praised?.table === this.#stage.game.table;
  }

  /** A verdict is shown only beside the table that it was given for. */
  #update() {
    const { game } = this.#stage;
    this.#hints.refusal = this.#isPassed ? "" : noHints();
    if (game.position.isWon) this.#say("right", t("You won it."), this.#onward);
    else if (this.#hasDrawn) {
      const words = game.isLost
        ? t("There is no way forward. You can still undo.")
        : t("Play on if you like. Only the first turn was the task.");
      this.#say("task", words, this.#again, this.#onward);
    } else if (this.#praised?.table === game.table)
      this.#say("right", this.#praised.words, this.#explain, this.#onward);
    else if (this.#answerInWords)
      this.#say("task", this.#answerInWords, this.#again, this.#compare);
    else this.#say("task", this.instruction, this.#again);
  }

  /** @param {"task" | "right" | "wrong"} mood @param {string | HTMLElement} words @param {HTMLElement[]} buttons */
  #say(mood, words, ...buttons) {
    this.#panel.say(mood, words, this.#leave, ...buttons);
  }

  /** The record as far as the task's own position. */
  get #start() {
    const { record, floor } = this.#stage.game;
    return { ...record, moves: record.moves.slice(0, floor) };
  }

  /** The player's moves since then, and a draw. */
  get #tried() {
    const { record, floor } = this.#stage.game;
    return [...record.moves.slice(floor), "d"];
  }

  async #judge() {
    const moved = this.#stage.game.untilMoved();
    const tried = this.#tried;
    this.#say("task", waiting(t("Judging that turn…")), this.#again);
    const mark = await getMark({ ...this.#start, ...this.#task, tried }, moved).catch(
      (/** @type {Error} */ error) => error,
    );
    if (moved.aborted) return;
    if (mark instanceof Error) return this.#say("task", sentence(mark.message), this.#again);
    if (mark.right) return this.#praise();
    this.#wrong = tried;
    const words = paragraph(t("Not yet: there is a better turn."), whyOf(mark));
    this.#say("wrong", words, this.#again, this.#reveal);
    lightUp(this.#stage, mark);
  }

  #praise() {
    const { sawAnswer } = history.state ?? {};
    if (!sawAnswer) markSolved(this.#problem);
    const words = paragraph(
      t("That is a good turn."),
      sawAnswer && t("You saw the answer, so it is not ticked this time."),
    );
    this.#praised = { table: this.#stage.game.table, words };
    this.#update();
  }

  /** The browser's history remembers that it was shown, since a reload sets the same task. */
  #showAnswer() {
    const { game, board } = this.#stage;
    const gestures = this.#gesturesOf(this.#task.answer);
    history.replaceState({ ...history.state, sawAnswer: true }, "");
    this.#answerInWords = paragraph(t("The answer:"), ...gestures.map(({ words }) => words));
    game.restart();
    board.point(gestures[0].arrow);
  }

  /** Switch between the player's last wrong table and the answer's. */
  #compareWithAnswer() {
    const turns = { worse: this.#wrong, better: this.#task.answer };
    openComparison(this.#stage, async (ended) => ({
      ...(await this.#compared(turns, ended)),
      first: "better",
      more: [h("p", {}, this.#answerInWords)],
    }));
  }

  /** Switch between the trap's table and the player's right one. */
  #compareWithTrap() {
    const turns = { worse: this.#task.trap, better: this.#tried };
    const words = this.#gesturesOf(turns.worse).map((gesture) => gesture.words);
    openComparison(this.#stage, async (ended) => ({
      ...(await this.#compared(turns, ended)),
      first: "worse",
      names: { worse: t("Worse table"), better: t("Your table") },
      more: [h("p", {}, paragraph(t("The worse turn:"), ...words))],
    }));
  }

  /** Returns the tables that two turns leave, their chances, and why the second is better. @param {Record<Side, string[]>} turns @param {AbortSignal} ended */
  async #compared({ worse, better }, ended) {
    const start = this.#start;
    const opening = this.#stage.game.timeline.positionAt(start.moves.length);
    const moves = { worse: worse.slice(0, -1), better: better.slice(0, -1) };
    const tableOf = (/** @type {Side} */ side) =>
      (replay(opening, moves[side]).at(-1)?.after ?? opening).table;
    return {
      tables: { worse: tableOf("worse"), better: tableOf("better") },
      reason: await getMark({ ...start, answer: better, trap: worse, tried: worse }, ended),
      chances: await weighBoth(start, moves, ended),
    };
  }

  /** @param {string[]} turn */
  #gesturesOf(turn) {
    const { game } = this.#stage;
    return gesturesIn(game.timeline.positionAt(game.floor), game.ahead(turn, game.floor));
  }
}
