/** A practice position: one turn that is set as a task, and marked when the player draws. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Commands, Exercise, Table} from "../types.js" */
/** @import {Side} from "./comparison.js" */
/** @import {Mood} from "./exercise-panel.js" */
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
import { getBothChances, highlightNamedCards, openComparison } from "./comparison.js";
import { ExercisePanel } from "./exercise-panel.js";
import { coachFamilyOf } from "./families.js";
import { describeReason } from "./verdicts.js";

/** @typedef {Extract<Exercise, {kind: "practice"}>} Practice */

/**
 * Start a practice position on the game screen. Return its title and its instruction, for a screen
 * reader.
 * @param {Stage} stage
 * @param {Practice} exercise
 * @param {Hints} hints They are refused until the turn is right.
 * @param {Commands} commands
 */
export function startPracticeTask(stage, exercise, hints, commands) {
  const task = new PracticeTask(stage, hints, exercise, commands);
  return `${task.title}. ${task.instruction}`;
}

/**
 * Runs one practice position. It holds back the first draw and marks the turn. After a right turn,
 * the game is the player's to play on.
 */
class PracticeTask {
  /**
   * The table that was last marked right, and what was said of it.
   * @type {{table: Table, words: string} | null}
   */
  #praised = null;
  /** The answer, once it has been shown. It then stays in view. */
  #answerInWords = "";
  /** The turn that was last marked wrong. */
  #wrongTurn = ["d"];
  #leave = button(t("Leave"), () => goInstead(addressOf()), "small");
  #again = button(t("Start again"), () => this.#stage.game.restart(), "small");
  #reveal = button(t("Show the answer"), () => this.#showAnswer(), "small");
  #compare = button(t("Compare"), () => this.#compareWithAnswer(), "small");
  #explain = button(t("Why?"), () => this.#compareWithTrap(), "small");
  #next;
  #stage;
  #hints;
  #problem;
  /** The right turn, and the tempting wrong one. */
  #turns;
  #panel;

  /**
   * @param {Stage} stage
   * @param {Hints} hints
   * @param {Practice} exercise
   * @param {Commands} commands
   */
  constructor(stage, hints, { game, index, problem }, commands) {
    /** Open the next unsolved position of this habit, or the course if there is none. */
    async function openNext() {
      const problems = await practiceOf(game).catch(() => []);
      const next = nextUnsolved(problems, problem.idea, index);
      return next < 0 ? commands.learn() : beginPractice(game, next, goInstead);
    }
    this.title = t("Practice: {idea}", { idea: ideaNames()[problem.idea] });
    this.#next = button(t("Next"), openNext, "small primary");
    this.#stage = stage;
    this.#hints = hints;
    this.#problem = problem;
    this.#turns = { answer: problem.answer.split(" "), trap: problem.trap.split(" ") };
    this.#panel = new ExercisePanel(stage, this.title);
    stage.player.beforeNewCard = (draw) => (this.#isPassed ? draw() : this.#markTurn());
    stage.game.moved.listen(() => this.#updatePanel());
    this.#updatePanel();
  }

  /** The sentences that tell the player what to do. */
  get instruction() {
    const { info } = this.#stage;
    return coachFamilyOf(info).practiceInstruction(info);
  }

  /** Whether a new card has been drawn since the task's own position. */
  get #hasDrawn() {
    const { position, timeline, floor } = this.#stage.game;
    return position.unseen < timeline.positionAt(floor).unseen;
  }

  /** Whether the table is one that was marked right, or follows from one. */
  get #isPassed() {
    return this.#hasDrawn || this.#praised?.table === this.#stage.game.table;
  }

  /**
   * Show the message and the buttons that suit the table on show, and allow hints only once it is
   * passed.
   */
  #updatePanel() {
    const { game } = this.#stage;
    const noHints = t("There are no hints here. Try a turn, and then you can ask for the answer.");
    this.#hints.refusal = this.#isPassed ? "" : noHints;
    if (game.position.isWon) {
      this.#show("right", t("You won it."), this.#next);
    } else if (this.#hasDrawn) {
      const words = game.isLost
        ? t("There is no way forward. You can still undo.")
        : t("Play on if you like. Only the first turn was the task.");
      this.#show("task", words, this.#again, this.#next);
    } else if (this.#praised?.table === game.table) {
      this.#show("right", this.#praised.words, this.#explain, this.#next);
    } else if (this.#answerInWords) {
      this.#show("task", this.#answerInWords, this.#again, this.#compare);
    } else {
      this.#show("task", this.instruction, this.#again);
    }
  }

  /**
   * Show a message in the panel, with Leave and then these buttons.
   * @param {Mood} mood
   * @param {string | HTMLElement} message
   * @param {HTMLElement[]} buttons
   */
  #show(mood, message, ...buttons) {
    this.#panel.show(mood, message, this.#leave, ...buttons);
  }

  /** The game's record as far as the task's own position. */
  get #startRecord() {
    const { record, floor } = this.#stage.game;
    return { ...record, moves: record.moves.slice(0, floor) };
  }

  /** The player's moves since the task's own position, and then a draw. */
  get #triedTurn() {
    const { record, floor } = this.#stage.game;
    return [...record.moves.slice(floor), "d"];
  }

  /**
   * Have the engine mark the player's turn, and show praise or else what is wrong with it. No card
   * is drawn.
   */
  async #markTurn() {
    const moved = this.#stage.game.untilMoved();
    const tried = this.#triedTurn;
    this.#show("task", waiting(t("Judging that turn…")), this.#again);
    const exercise = { ...this.#startRecord, ...this.#turns, tried };
    const mark = await getMark(exercise, moved).catch((/** @type {Error} */ error) => error);
    if (moved.aborted) return;
    if (mark instanceof Error) return this.#show("task", sentence(mark.message), this.#again);
    if (mark.right) return this.#praise();
    this.#wrongTurn = tried;
    const words = paragraph(t("Not yet: there is a better turn."), describeReason(mark));
    this.#show("wrong", words, this.#again, this.#reveal);
    highlightNamedCards(this.#stage, mark);
  }

  /**
   * Say that the turn is right, and tick the position as solved unless the player saw the answer.
   */
  #praise() {
    const { sawAnswer } = history.state ?? {};
    if (!sawAnswer) markSolved(this.#problem);
    const words = paragraph(
      t("That is a good turn."),
      sawAnswer && t("You saw the answer, so it is not ticked this time."),
    );
    this.#praised = { table: this.#stage.game.table, words };
    this.#updatePanel();
  }

  /**
   * Go back to the task's position, give the answer in words, and point at its first move. The
   * browser's history remembers that it was shown, since a reload sets the same task.
   */
  #showAnswer() {
    const { game, board } = this.#stage;
    const gestures = this.#gesturesOf(this.#turns.answer);
    history.replaceState({ ...history.state, sawAnswer: true }, "");
    this.#answerInWords = paragraph(t("The answer:"), ...gestures.map(({ words }) => words));
    game.restart();
    board.point(gestures[0].arrow);
  }

  /** Open a panel that switches between the player's last wrong table and the answer's. */
  #compareWithAnswer() {
    const turns = { worse: this.#wrongTurn, better: this.#turns.answer };
    openComparison(this.#stage, async (ended) => ({
      ...(await this.#compareTurns(turns, ended)),
      first: "better",
      more: [h("p", {}, this.#answerInWords)],
    }));
  }

  /**
   * Open a panel that switches between the table of the tempting wrong turn and the player's right
   * one.
   */
  #compareWithTrap() {
    const turns = { worse: this.#turns.trap, better: this.#triedTurn };
    const words = this.#gesturesOf(turns.worse).map((gesture) => gesture.words);
    openComparison(this.#stage, async (ended) => ({
      ...(await this.#compareTurns(turns, ended)),
      first: "worse",
      names: { worse: t("Worse table"), better: t("Your table") },
      more: [h("p", {}, paragraph(t("The worse turn:"), ...words))],
    }));
  }

  /**
   * Return the tables that two turns leave, their chances, and the reason why one is better.
   * @param {Record<Side, string[]>} turns Each ends with its draw.
   * @param {AbortSignal} ended
   */
  async #compareTurns({ worse, better }, ended) {
    const start = this.#startRecord;
    const position = this.#stage.game.timeline.positionAt(start.moves.length);
    const moves = { worse: worse.slice(0, -1), better: better.slice(0, -1) };
    const tableOf = (/** @type {Side} */ side) =>
      (replay(position, moves[side]).at(-1)?.after ?? position).table;
    return {
      tables: { worse: tableOf("worse"), better: tableOf("better") },
      reason: await getMark({ ...start, answer: better, trap: worse, tried: worse }, ended),
      chances: await getBothChances(start, moves, ended),
    };
  }

  /**
   * Return the gestures that make a turn from the task's own position.
   * @param {string[]} turn
   */
  #gesturesOf(turn) {
    const { game } = this.#stage;
    return gesturesIn(game.timeline.positionAt(game.floor), game.ahead(turn, game.floor));
  }
}
