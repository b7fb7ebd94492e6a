/** The tutor, who judges a turn before its draw. */

/** @import {Stage} from "../stage/stage.js" */
/** @import {Table, Turn} from "../types.js" */
/** @import {Hints} from "./hints.js" */
/** @import {Remedy} from "./turns.js" */

import { connection } from "../engine/connection.js";
import { getTurn } from "../engine/questions.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { pause } from "../lib/timers.js";
import { paragraph } from "../lib/words.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { button, buttonRow } from "../shell/widgets.js";
import { settings, settingsChanged } from "../store/settings.js";
import { highlightNamedCards, openComparison } from "./comparison.js";
import { coachFamilyOf } from "./families.js";
import { describeRemedy, remedyOf } from "./turns.js";
import { describeReason, warnOfCost } from "./verdicts.js";

/** The tutor warns of a turn that costs at least this much chance. */
const WARNING_COST = 0.1;
/** A draw that has not been judged by then goes ahead. */
const TIMEOUT_MS = 3000;

/**
 * From now on, while the tutor's setting is on, judge each turn before its draw, and hold back the
 * draw of a costly one with a warning. A second draw from the same table goes ahead. So does one
 * that a hint advises, or that comes before the engine is up. A game with house rules has no tutor.
 * @param {Stage} stage
 * @param {Hints} hints
 */
export function installTutor(stage, hints) {
  const { game, info, player, strip } = stage;
  if (hasHouseRules(info)) return;
  /** @type {Table | null} */
  let warnedAt = null;
  /** How many draws the player has asked for while the first of them is judged. */
  let waitingDraws = 0;

  /**
   * Say what the turn would cost and why, with a button that shows the better table.
   * @param {Turn} turn
   */
  function warn(turn) {
    const remedy = remedyOf(turn, game.timeline.branch(game.at, []));
    warnedAt = game.table;
    const goAhead = coachFamilyOf(info).howToGoAhead();
    const words = paragraph(warnOfCost(turn), goAhead, describeReason(remedy.reason));
    strip.say(
      [h("span", { class: "tutor" }, words)],
      button(t("Show me"), () => compareWithRemedy(turn, remedy), "small"),
    );
    highlightNamedCards(stage, remedy.reason);
  }

  /**
   * Open a panel that switches between the player's table and the better one, and offers to play
   * that way.
   * @param {Turn} turn
   * @param {Remedy} remedy
   */
  function compareWithRemedy({ aim, is_exact, played }, remedy) {
    const { from, line, steps, chance, reason } = remedy;
    const better = steps.at(-1)?.after ?? game.timeline.positionAt(from);
    const chances = { aim, isExact: is_exact, worse: played, better: chance };
    const followRemedy = () => {
      stage.endReplay();
      if (game.at > from) game.rewind(from);
      hints.adopt(line, false);
    };
    openComparison(stage, async () => ({
      tables: { worse: game.table, better: better.table },
      chances: game.position.unseen > 1 ? chances : null,
      reason,
      first: "better",
      more: [
        h("p", {}, paragraph(t("The better turn:"), describeRemedy(remedy))),
        buttonRow(button(t("Play it that way"), followRemedy, "small primary")),
      ],
    }));
  }

  /**
   * If the tutor is on, start the engine with a question, so that it is up in time for the first
   * draw.
   */
  function warmUpEngine() {
    if (settings.tutor && connection.delay)
      getTurn(game.record, { signal: game.closed, isBackground: true }).catch(() => null);
  }

  /**
   * Judge the turn, and then warn of it, or else make its draw and any others that were asked for
   * meanwhile.
   * @param {() => void} draw
   */
  async function judgeBeforeDraw(draw) {
    if (!settings.tutor || warnedAt === game.table || hints.advisesDraw) return draw();
    waitingDraws++;
    if (waitingDraws > 1) return;
    const moved = game.untilMoved();
    const answer = getTurn(game.record, { signal: moved }).catch(() => null);
    const turn = connection.delay ? null : await Promise.race([answer, pause(TIMEOUT_MS)]);
    const furtherDraws = waitingDraws - 1;
    waitingDraws = 0;
    if (moved.aborted) return;
    if (turn) game.markHinted();
    if (turn?.better.length && turn.cost >= WARNING_COST) return warn(turn);
    draw();
    for (let count = 0; count < furtherDraws; count++) player.deal();
  }

  warmUpEngine();
  settingsChanged.listen(warmUpEngine, game.closed);
  player.beforeNewCard = judgeBeforeDraw;
}
