/** The bars around the table: the heading with its counters, the controls, and the progress bar. */

/** @import {Commands, GameInfo, Status} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { icon } from "../art/sprites.js";
import { drawLabel } from "../guide/families.js";
import { dayName } from "../lib/days.js";
import { fitted, h, refill } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { dealName, duration, moveCount } from "../lib/words.js";
import { playable } from "../play/choices.js";
import { catalogue, findGame, hasHouseRules } from "../rules/catalogue.js";
import { finish as movesToFinish } from "../rules/play/endings.js";
import { articleLink } from "../shell/article.js";
import { houseRulesLine } from "../shell/house-rules.js";
import { addressOf, followLink, goInstead } from "../shell/navigation.js";
import { iconButton, toggle, toolButton } from "../shell/widgets.js";

const TICK_MS = 250;
const LONG_TITLE = 12;

/** Whether the switch of rules was just used, so that the new screen's switch takes the focus. */
let isSwitching = false;

/**
 * Return the bar above the table: the way home, the game's and the deal's names, the counters, the
 * dialogs' icons and any house rules.
 * @param {Stage} stage
 * @param {Commands} commands
 */
export function heading(stage, commands) {
  const { info, game } = stage;
  const { day } = game.sitting;
  const isHouseGame = hasHouseRules(info);
  return h(
    "header",
    { class: info.heading.length > LONG_TITLE ? "heading long" : "heading" },
    catalogue.games.length > 1 &&
      h(
        "a",
        {
          href: addressOf(),
          class: "icon-button",
          "aria-label": t("All games"),
          onclick: followLink,
        },
        icon("back"),
      ),
    h(
      "div",
      { class: "title" },
      fitted(h("h1", { "aria-label": info.title }, info.heading), [info.heading]),
      h("p", {}, day ? t("Daily deal, {day}", { day: dayName(day) }) : dealName(game.attempt)),
    ),
    rulesSwitch(stage),
    counters(stage),
    !isHouseGame && iconButton("calendar", t("Daily deals"), commands.daily, "roomy"),
    iconButton("statistics", t("Statistics"), commands.statistics, "roomy"),
    iconButton("settings", t("Settings"), commands.settings, "roomy"),
    iconButton("help", t("How to play"), commands.help, "help"),
    isHouseGame && h("p", { class: "house-rules" }, houseRulesLine(info)),
  );
}

/**
 * Return the bar with Menu, New and the buttons for playing.
 * @param {Stage} stage
 * @param {Commands} commands
 */
export const controls = (stage, commands) =>
  h(
    "nav",
    { class: "controls", "aria-label": t("Controls") },
    toolButton("menu", t("Menu"), commands.menu),
    toolButton("new", t("New"), commands.deals),
    ...playButtons(stage, commands),
  );

/**
 * Return the buttons for playing, which follow the game's state. Finish takes the place of the draw
 * once only moves home remain.
 * @param {Stage} stage
 * @param {Commands} commands
 */
export function playButtons({ game, info }, commands) {
  const undo = toolButton("undo", t("Undo"), commands.undo);
  const redo = toolButton("redo", t("Redo"), commands.redo);
  const deal = h("button", { type: "button", class: "tool main", onclick: commands.deal });
  const finish = toolButton("check", t("Finish"), commands.finish, "tool main");
  const sweep =
    game.position.family.hasPlayAll && toolButton("sweep", t("Play all"), commands.sweep);
  if (sweep) {
    sweep.title = t("Play all that fit");
    sweep.ariaLabel = sweep.title;
  }
  const update = () => {
    const { position, table } = game;
    undo.ariaDisabled = String(!game.canUndo);
    redo.ariaDisabled = String(!game.canRedo);
    refill(deal, ...drawButtonFace(table.status.draw, info));
    deal.classList.toggle("spent", table.status.draw === "spent");
    deal.hidden = movesToFinish(position).length > 0;
    finish.hidden = !deal.hidden;
    if (sweep) sweep.ariaDisabled = String(!playable(position).length);
  };
  game.moved.listen(update);
  update();
  return [toolButton("hint", t("Hint"), commands.hint), redo, undo, sweep, deal, finish];
}

/**
 * Return the icon and the label of the draw button.
 * @param {Status["draw"]} draw
 * @param {GameInfo} info
 */
const drawButtonFace = (draw, { family }) =>
  draw === "redeal"
    ? [icon("redeal"), h("span", {}, t("Redeal"))]
    : [icon("deal"), h("span", {}, drawLabel(family))];

/**
 * Return the bar and the words that show how many cards are home, and the link to the rules.
 * @param {Stage} stage
 */
export function homeProgress({ game }) {
  const bar = h("progress", { max: game.setting.size, "aria-hidden": "true" });
  const words = h("span");
  const update = () => {
    bar.value = game.table.status.home;
    refill(words, t("{home} of {size} home", { home: bar.value, size: game.setting.size }));
  };
  game.moved.listen(update);
  update();
  return [bar, words, articleLink()];
}

/**
 * Return the switch that opens the same deal with or without the 1883 rules, or null if the site
 * has no such other game.
 * @param {Stage} stage
 */
function rulesSwitch({ info, game }) {
  const { twin } = info;
  if (!twin || !findGame(twin.game)) return null;
  const { deal, cards } = game.record;
  const address = addressOf({ game: twin.game, deal, cards });
  const element = toggle(twin.label, twin.isOn, () => {
    isSwitching = true;
    goInstead(address, {
      save: history.state?.twin,
      twin: game.attempt.id,
      day: history.state?.day ?? game.sitting.day,
      real: game.attempt.real,
    });
  });
  if (isSwitching) queueMicrotask(() => element.querySelector("input")?.focus());
  isSwitching = false;
  return element;
}

/**
 * Return the clock and the move count, which keep themselves up to date.
 * @param {Stage} stage
 */
function counters({ game }) {
  const moves = h("span", { class: "moves" });
  const time = h("span", { class: "time", role: "timer" });
  const update = () => {
    refill(moves, moveCount(game.at));
    refill(time, duration(game.clock.elapsed));
  };
  const ticking = setInterval(update, TICK_MS);
  game.closed.addEventListener("abort", () => clearInterval(ticking));
  game.moved.listen(update);
  update();
  return h("p", { class: "counters" }, time, " ", moves);
}
