/** Judging a turn before its draw: for the tutor, and for exercises. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Table, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { getTurn } from "../engine/questions.js";
import { button } from "../shell/widgets.js";
import { settings } from "../store/settings.js";
import { points } from "./verdicts.js";

const MUCH = 0.1;

/**
 * Hold each draw until its turn has been judged.
 * @param {Stage} stage
 * @param {(turn: Turn | null) => boolean} allows Given null if it could not be judged.
 */
export function judgingDraws({ game }, allows) {
  /** @type {{table: Table, turn?: Turn | null} | null} */
  let asked = null;
  return () => {
    if (asked?.table !== game.table) {
      /** @type {typeof asked} */
      const question = { table: game.table };
      asked = question;
      getTurn(game.record, game.closed)
        .catch(() => null)
        .then((turn) => {
          question.turn = turn;
          if (!game.closed.aborted) game.viewed.send();
        });
    }
    const turn = asked?.turn;
    if (turn === null) asked = null;
    return turn === undefined ? null : allows(turn);
  };
}

/** It speaks once for a position, so a second draw goes ahead. @param {Stage} stage @param {Hints} hints */
export function listenAsTutor(stage, hints) {
  const { game, player, strip } = stage;
  /** @type {Table | null} */
  let warnedAt = null;
  const judged = judgingDraws(stage, (turn) => {
    game.tookAdvice();
    if (!turn?.better.length || turn.cost < MUCH) return true;
    warnedAt = game.table;
    const show = () => {
      if (game.at > turn.start) game.rewind(turn.start);
      hints.adopt(turn.better, false);
    };
    strip.say(
      `Tutor: this turn would cost ${points(turn.cost)}. Draw again to go ahead.`,
      button("Show me", show, "small"),
    );
    return false;
  });
  player.mayDraw = () => !settings.tutor || warnedAt === game.table || judged();
}
