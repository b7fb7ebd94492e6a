/** Everything that a button or a key can ask of the game screen. */

/** @import {Commands} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Part} from "./parts.js" */

import { nearestCourse } from "../guide/taught.js";
import { t } from "../lib/language.js";
import { nextDeal } from "../play/opening.js";
import { describeTable } from "../play/speech.js";
import { UNKNOWN } from "../rules/cards.js";
import { hasHouseRules } from "../rules/catalogue.js";
import { announce } from "../shell/announcer.js";
import { startReading } from "../shell/article.js";
import { addressOf, goInstead } from "../shell/navigation.js";
import { noteRequest } from "../shell/upgrading.js";
import { advice, extras } from "./parts.js";

/**
 * Return the commands of a stage, by name.
 * @param {Stage} stage
 * @param {boolean} isExercise
 */
export function commandsFor(stage, isExercise) {
  const { game, info, player, strip } = stage;
  let asking = new AbortController();

  /**
   * Return a command that first loads a later part of the page, if need be. A move, or another such
   * command, cancels it while the part is on its way.
   * @template Module
   * @param {keyof Commands} name
   * @param {Part<Module>} part
   * @param {(module: Module) => unknown} action
   */
  const deferred = (name, part, action) => () => {
    asking.abort();
    asking = new AbortController();
    noteRequest(name, asking.signal);
    if (part.loaded) return action(part.loaded);
    strip.say(t("One moment…"));
    const { signal } = asking;
    return part
      .need()
      .finally(() => signal.aborted || strip.clear())
      .then(
        (module) => signal.aborted || action(module),
        () => {}, // A banner says that it did not arrive.
      );
  };
  game.moved.listen(() => asking.abort());
  game.closed.addEventListener("abort", () => asking.abort());

  const isStandard = !hasHouseRules(info);
  const menuOffers = () => ({
    daily: isStandard,
    learn: isStandard && Boolean(nearestCourse(info)),
    watch: !isExercise && !game.position.stock.includes(UNKNOWN),
    review: isStandard && !isExercise && game.canUndo,
  });

  /** @type {Commands} */
  const commands = {
    deal: () => player.deal(),
    undo: () => game.undo(),
    redo: () => game.redo(),
    finish: () => player.finish(),
    sweep: () => game.position.family.hasPlayAll && player.sweep(),
    restart: () => game.restart(),
    newDeal: () => newDeal(stage),
    tell: () => announce(describeTable(game.table, game.setting)),
    help: startReading,
    hint: deferred("hint", advice, ({ hintsOf }) => hintsOf(stage).ask()),
    playHint: () => advice.loaded?.hintsOf(stage).play(),
    playTurn: () => advice.loaded?.hintsOf(stage).playTurn(),
    learn: deferred("learn", extras, ({ openCourse }) => openCourse(info)),
    review: deferred("review", extras, ({ review, layTrialTable }) => review(stage, layTrialTable)),
    watch: deferred("watch", extras, ({ watchItPlayed }) => watchItPlayed(stage)),
    replay: deferred("replay", extras, ({ replayGame }) => replayGame(stage)),
    // Another tab may move the game on while one of these three dialogs is open.
    menu: deferred("menu", extras, ({ openMenu, closeDialogOn }) => {
      openMenu(commands, menuOffers());
      closeDialogOn(game.closed);
    }),
    deals: deferred("deals", extras, ({ openDeals, closeDialogOn }) => {
      openDeals(info, game.sitting, commands);
      closeDialogOn(game.closed);
    }),
    share: deferred("share", extras, ({ openShare, closeDialogOn }) => {
      openShare(game.record);
      closeDialogOn(game.closed);
    }),
    unseen: deferred("unseen", extras, ({ openUnseen }) => openUnseen(game)),
    daily: deferred("daily", extras, ({ openCalendar }) => openCalendar(info)),
    statistics: deferred("statistics", extras, ({ openStatistics }) => openStatistics(info)),
    settings: deferred("settings", extras, ({ openSettings }) =>
      openSettings({ offersTutor: isStandard }),
    ),
  };
  return commands;
}

/**
 * Give up the game on the table, and open a new deal by the same rules.
 * @param {Stage} stage
 */
function newDeal({ game, info }) {
  game.pause();
  game.sitting.giveUp();
  goInstead(addressOf({ game: info.name, deal: nextDeal(info) }), { fresh: true });
}
