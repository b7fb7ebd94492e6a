/** Everything that a button or a key can ask of the game screen. */

/** @import {Hints} from "../coach/hints.js" */
/** @import {Commands} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { review } from "../coach/review.js";
import { replayGame, watchItPlayed } from "../coach/watch.js";
import { openCalendar } from "../dialogs/calendar.js";
import { openDeals } from "../dialogs/deals.js";
import { openCourse } from "../dialogs/learn.js";
import { openMenu } from "../dialogs/menu.js";
import { openSettings } from "../dialogs/settings.js";
import { openShare } from "../dialogs/share.js";
import { openStatistics } from "../dialogs/statistics.js";
import { nearestCourse } from "../guide/courses.js";
import { nextDeal } from "../play/opening.js";
import { describeTable } from "../play/speech.js";
import { UNKNOWN } from "../rules/cards.js";
import { announce } from "../shell/announcer.js";
import { startReading } from "../shell/article.js";
import { closeWith } from "../shell/dialog.js";
import { addressOf, goInstead } from "../shell/navigation.js";

/** @param {Stage} stage @param {Hints} hints @param {boolean} isExercise */
export function commandsFor(stage, hints, isExercise) {
  const { game, info, player } = stage;
  /** Another tab may move the game on while its dialog is open. @param {() => void} open */
  const aboutThisGame = (open) => () => {
    open();
    closeWith(game.closed);
  };
  /** @type {Commands} */
  const commands = {
    deal: () => player.deal(),
    undo: () => game.undo(),
    redo: () => game.redo(),
    finish: () => player.finish(),
    sweep: () => game.position.family.onlyGoesHome && player.sweep(),
    restart: () => game.restart(),
    newDeal: () => newDeal(stage),
    hint: () => hints.ask(),
    playHint: () => hints.play(),
    playTurn: () => hints.playTurn(),
    learn: () => openCourse(info),
    review: () => review(stage, hints),
    watch: () => watchItPlayed(stage),
    replay: () => replayGame(stage),
    tell: () => announce(describeTable(game.table, game.setting)),
    menu: aboutThisGame(() =>
      openMenu(commands, {
        learn: Boolean(nearestCourse(info)),
        watch: !isExercise && !game.position.stock.includes(UNKNOWN),
        review: !isExercise && game.canUndo,
      }),
    ),
    deals: aboutThisGame(() => openDeals(info, game.sitting, commands)),
    daily: () => openCalendar(info),
    help: startReading,
    share: aboutThisGame(() => openShare(game.record)),
    statistics: () => openStatistics(info),
    settings: () => openSettings(),
  };
  return commands;
}

/** @param {Stage} stage */
function newDeal({ game, info }) {
  game.pause();
  game.sitting.giveUp();
  goInstead(addressOf({ game: info.name, deal: nextDeal(info) }), { fresh: true });
}
