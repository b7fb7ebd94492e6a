/** Everything that a button or a key can ask of the game screen. */

/** @import {Hints} from "../coach/hints.js" */
/** @import {Commands} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { review } from "../coach/review.js";
import { replayGame, watchFairPlayer, watchSolution } from "../coach/watch.js";
import { openCalendar } from "../dialogs/calendar.js";
import { openDeals } from "../dialogs/deals.js";
import { closeWith } from "../dialogs/dialog.js";
import { openLearning } from "../dialogs/learn.js";
import { openMenu } from "../dialogs/menu.js";
import { openSettings } from "../dialogs/settings.js";
import { openShare } from "../dialogs/share.js";
import { openStatistics } from "../dialogs/statistics.js";
import { nextDeal } from "../play/opening.js";
import { describeTable } from "../play/speech.js";
import { announce } from "../shell/announcer.js";
import { startReading } from "../shell/article.js";
import { addressOf, goInstead } from "../shell/navigation.js";

/** @param {Stage} stage @param {Hints} hints */
export function commandsFor(stage, hints) {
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
    playTurn: () => hints.turn.play(),
    demonstrate: () => watchFairPlayer(stage),
    learn: openLearning,
    review: () => review(stage, hints),
    watch: () => watchSolution(stage),
    replay: () => replayGame(stage),
    tell: () => announce(describeTable(game.table, game.setting)),
    menu: aboutThisGame(() => openMenu(commands, game.canUndo)),
    deals: aboutThisGame(() => openDeals(info, game.sitting, commands)),
    daily: () => openCalendar(info),
    help: startReading,
    share: aboutThisGame(() => openShare(game.record)),
    statistics: () => openStatistics(info),
    settings: openSettings,
  };
  return commands;
}

/** @param {Stage} stage */
function newDeal({ game, info }) {
  game.pause();
  game.sitting.giveUp();
  goInstead(addressOf({ game: info.name, deal: nextDeal(info) }), { fresh: true });
}
