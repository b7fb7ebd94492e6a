/** The tutor, who judges a turn before its draw. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Table, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */
/** @import {Remedy} from "./turns.js" */

import { connection } from "../engine/connection.js";
import { getTurn } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { pause } from "../lib/patience.js";
import { paragraph } from "../lib/words.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { button, buttonRow } from "../shell/widgets.js";
import { settings, settingsChanged } from "../store/settings.js";
import { lightUp, openComparison } from "./comparison.js";
import { remedyOf, remedyWords } from "./turns.js";
import { points, whyOf } from "./verdicts.js";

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
  const { game, info, player, strip } = stage;
  if (hasHouseRules(info)) return;
  /** @type {Table | null} */
  let warnedAt = null;
  /** The draws that have been asked for while one is judged. */
  let owed = 0;

  /** @param {Turn} turn */
  function warn(turn) {
    const remedy = remedyOf(turn, game.timeline.branch(game.at, []));
    warnedAt = game.table;
    strip.say(
      paragraph(warningOf(turn), t("Draw again to go ahead."), whyOf(remedy.reason)),
      button(t("Show me"), () => compare(turn, remedy), "small"),
    );
    lightUp(stage, remedy.reason);
  }

  /** @param {Turn} turn @param {Remedy} remedy */
  function compare({ aim, is_exact, played }, remedy) {
    const { from, line, steps, chance, reason } = remedy;
    const better = steps.at(-1)?.after ?? game.timeline.positionAt(from);
    const follow = () => {
      stage.endReplay();
      if (game.at > from) game.rewind(from);
      hints.adopt(line, false);
    };
    openComparison(stage, async () => ({
      tables: { worse: game.table, better: better.table },
      chances:
        game.position.unseen > 1 ? { aim, isExact: is_exact, worse: played, better: chance } : null,
      reason,
      first: "better",
      more: [
        h("p", {}, paragraph(t("The better turn:"), remedyWords(remedy))),
        buttonRow(button(t("Play it that way"), follow, "small primary")),
      ],
    }));
  }

  /** A question starts the engine, so that it is up in time for the first draw. */
  function startEngine() {
    if (settings.tutor && connection.delay)
      getTurn(game.record, { signal: game.closed, isBackground: true }).catch(() => null);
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

/** @param {Turn} turn */
const warningOf = ({ aim, cost }) =>
  aim === "win"
    ? tn(
        "Tutor: this turn would cost {count} point.",
        "Tutor: this turn would cost {count} points.",
        points(cost),
      )
    : tn(
        "Tutor: this turn would cost {count} point of the chance of beating par.",
        "Tutor: this turn would cost {count} points of the chance of beating par.",
        points(cost),
      );
