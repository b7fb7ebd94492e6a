/** The bars around the table: the heading with its counters, the controls, and the standing. */

/** @import {Commands} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { findGame } from "../api/catalogue.js";
import { icon } from "../art/sprites.js";
import { liveStatus } from "../coach/status.js";
import { aboutGame } from "../guide/games.js";
import { dayName } from "../lib/days.js";
import { h } from "../lib/dom.js";
import { counted, dealName, duration } from "../lib/words.js";
import { addressOf, follow, goInstead } from "../shell/navigation.js";
import { button, iconButton, toggle, toolButton } from "../shell/widgets.js";

const TICK_MS = 250;

/** @param {Stage} stage @param {Commands} commands */
export function heading(stage, commands) {
  const { info, game } = stage;
  const { day } = game.save;
  const [title] = info.title.split(",");
  return h(
    "header",
    { class: "heading" },
    h(
      "a",
      { href: addressOf(), class: "icon-button", "aria-label": "All games", onclick: follow },
      icon("back"),
    ),
    h(
      "div",
      { class: "title" },
      h("h1", { "aria-label": info.title }, title),
      h("p", {}, day ? `Daily deal, ${dayName(day)}` : dealName(game.save)),
    ),
    rulesSwitch(stage),
    counters(stage),
    iconButton("calendar", "Daily deals", commands.daily, "roomy"),
    iconButton("statistics", "Statistics", commands.statistics, "roomy"),
    iconButton("settings", "Settings", commands.settings, "roomy"),
    iconButton("help", "How to play", commands.help, "help"),
  );
}

/** @param {Stage} stage @param {Commands} commands */
export function controls({ game }, commands) {
  const undo = toolButton("undo", "Undo", commands.undo);
  const redo = toolButton("redo", "Redo", commands.redo);
  const deal = toolButton("deal", "Deal", commands.deal, "tool main");
  const update = () => {
    undo.ariaDisabled = String(!game.canUndo);
    redo.ariaDisabled = String(!game.canRedo);
    deal.classList.toggle("spent", game.table.status.draw === "spent");
  };
  game.moved.listen(update);
  update();
  return h(
    "nav",
    { class: "controls", "aria-label": "Controls" },
    toolButton("menu", "Menu", commands.menu),
    toolButton("new", "New", commands.deals),
    toolButton("hint", "Hint", commands.hint),
    redo,
    undo,
    deal,
  );
}

/**
 * How many cards are home, the live status, and the offer to finish.
 * @param {Stage} stage
 * @param {Commands} commands
 */
export function standing(stage, commands) {
  const { game } = stage;
  const bar = h("progress", { max: game.setting.size, "aria-hidden": "true" });
  const words = h("span");
  const finish = button("Finish", commands.finish, "small primary");
  const update = () => {
    const { home, won } = game.table.status;
    bar.value = home;
    words.textContent = `${home} of ${game.setting.size} home`;
    if (game.view || won) finish.hidden = !game.view?.finish.length;
  };
  game.moved.listen(update);
  game.viewed.listen(update);
  finish.hidden = true;
  update();
  return [bar, words, liveStatus(game), finish];
}

/** The same deal under the other rules. @param {Stage} stage */
function rulesSwitch({ info, game }) {
  const { twin } = aboutGame(info);
  if (!twin || !findGame(twin.game)) return null;
  const { deal, cards } = game.save;
  const address = addressOf({ game: twin.game, deal, cards });
  return toggle(twin.label, twin.isOn, () => goInstead(address));
}

/** @param {Stage} stage */
function counters({ game }) {
  const [moves, time] = [
    h("span", { class: "moves" }),
    h("span", { class: "time", role: "timer" }),
  ];
  const update = () => {
    moves.textContent = counted(game.at, "move");
    const shown = duration(game.clock.elapsed);
    if (time.textContent !== shown) time.textContent = shown;
  };
  const ticking = setInterval(update, TICK_MS);
  game.closed.addEventListener("abort", () => clearInterval(ticking));
  game.moved.listen(update);
  update();
  return h("p", { class: "counters" }, time, " ", moves);
}
