/** The tutor, who judges a turn before its draw. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Table, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { connection } from "../engine/connection.js";
import { getTurn } from "../engine/questions.js";
import { button } from "../shell/widgets.js";
import { settings } from "../store/settings.js";
import { points } from "./verdicts.js";

const MUCH = 0.1;

/**
 * It holds a draw back once at most, so a second goes ahead. Until the engine is up, none is held.
 * @param {Stage} stage
 * @param {Hints} hints
 */
export function listenAsTutor(stage, hints) {
  const { game, player, strip } = stage;
  /** @type {Table | null} */
  let heldAt = null;

  /** @param {Turn} turn */
  function warn(turn) {
    const show = () => {
      if (game.at > turn.start) game.rewind(turn.start);
      hints.adopt(turn.better, false);
    };
    strip.say(
      `Tutor: this turn would cost ${points(turn.cost)}. Draw again to go ahead.`,
      button("Show me", show, "small"),
    );
  }

  player.beforeNewCard = async (draw) => {
    if (!settings.tutor || heldAt === game.table) return draw();
    const moved = game.untilMoved();
    const judging = getTurn(game.record, moved).catch(() => null); // Asking starts the engine.
    if (connection.delay) return draw();
    heldAt = game.table;
    const turn = await judging;
    if (moved.aborted) return;
    game.tookAdvice();
    if (turn?.better.length && turn.cost >= MUCH) warn(turn);
    else draw();
  };
}
