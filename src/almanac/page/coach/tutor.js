/** The tutor, who judges a turn before its draw. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Table, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */

import { connection } from "../engine/connection.js";
import { getTurn } from "../engine/questions.js";
import { t, tn } from "../lib/language.js";
import { pause } from "../lib/patience.js";
import { button } from "../shell/widgets.js";
import { settings, settingsChanged } from "../store/settings.js";
import { points } from "./verdicts.js";

const MUCH = 0.1;
/** A draw that has not been judged by then goes ahead. */
const PATIENCE_MS = 3000;

/**
 * It speaks once for a position, so a second draw goes ahead. Until the engine is up, it holds none,
 * and it never speaks against a hint that is being followed.
 * @param {Stage} stage
 * @param {Hints} hints
 */
export function listenAsTutor(stage, hints) {
  const { game, player, strip } = stage;
  /** @type {Table | null} */
  let warnedAt = null;
  /** The draws that have been asked for while one is judged. */
  let owed = 0;

  /** @param {Turn} turn */
  function warn(turn) {
    warnedAt = game.table;
    const show = () => {
      const { kept, moves } = turn.fix ?? { kept: 0, moves: turn.better };
      if (game.at > turn.start + kept) game.rewind(turn.start + kept);
      hints.adopt(moves.slice(kept), false);
    };
    strip.say(
      tn(
        "Tutor: this turn would cost {count} point. Draw again to go ahead.",
        "Tutor: this turn would cost {count} points. Draw again to go ahead.",
        points(turn.cost),
      ),
      button(t("Show me"), show, "small"),
    );
  }

  /** A question starts the engine, so that it is up in time for the first draw. */
  function startEngine() {
    if (settings.tutor && connection.delay)
      getTurn(game.record, { signal: game.closed, isUnbidden: true }).catch(() => null);
  }

  startEngine();
  settingsChanged.listen(startEngine, game.closed);
  player.beforeNewCard = async (draw) => {
    if (!settings.tutor || warnedAt === game.table || hints.advisesDraw) return draw();
    if (++owed > 1) return;
    const moved = game.untilMoved();
    const asked = getTurn(game.record, { signal: moved }).catch(() => null);
    const turn = connection.delay ? null : await Promise.race([asked, pause(PATIENCE_MS)]);
    const more = owed - 1;
    owed = 0;
    if (moved.aborted) return;
    if (turn) game.tookAdvice();
    if (turn?.better.length && turn.cost >= MUCH) return warn(turn);
    draw();
    for (let count = 0; count < more; count++) player.deal();
  };
}
