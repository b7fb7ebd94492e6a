/** The bars around the table: the heading with its counters, the controls, and the standing. */

/** @import {Commands, GameInfo, Status} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

import { icon } from "../art/sprites.js";
import { WORDS } from "../guide/families.js";
import { dayName } from "../lib/days.js";
import { h, refill } from "../lib/dom.js";
import { counted, dealName, duration } from "../lib/words.js";
import { playable } from "../play/choices.js";
import { catalogue, findGame } from "../rules/catalogue.js";
import { finish as movesToFinish } from "../rules/play/endings.js";
import { articleLink } from "../shell/article.js";
import { addressOf, follow, goInstead } from "../shell/navigation.js";
import { iconButton, toggle, toolButton } from "../shell/widgets.js";

const TICK_MS = 250;

/** The screen is made anew for the other rules, and the focus stays on the switch. */
let isSwitching = false;

/** @param {Stage} stage @param {Commands} commands */
export function heading(stage, commands) {
  const { info, game } = stage;
  const day = history.state?.day ?? game.sitting.days.at(-1);
  const [title] = info.title.split(",");
  return h(
    "header",
    { class: "heading" },
    catalogue.games.length > 1 &&
      h(
        "a",
        { href: addressOf(), class: "icon-button", "aria-label": "All games", onclick: follow },
        icon("back"),
      ),
    h(
      "div",
      { class: "title" },
      h("h1", { "aria-label": info.title }, title),
      h("p", {}, day ? `Daily deal, ${dayName(day)}` : dealName(game.attempt)),
    ),
    rulesSwitch(stage),
    counters(stage),
    iconButton("calendar", "Daily deals", commands.daily, "roomy"),
    iconButton("statistics", "Statistics", commands.statistics, "roomy"),
    iconButton("settings", "Settings", commands.settings, "roomy"),
    iconButton("help", "How to play", commands.help, "help"),
  );
}

/** Finish takes the place of the draw, which by then has nothing to offer. @param {Stage} stage @param {Commands} commands */
export function controls({ game, info }, commands) {
  const undo = toolButton("undo", "Undo", commands.undo);
  const redo = toolButton("redo", "Redo", commands.redo);
  const deal = h("button", { type: "button", class: "tool main", onclick: commands.deal });
  const finish = toolButton("check", "Finish", commands.finish, "tool main");
  const sweep =
    game.position.family.onlyGoesHome && toolButton("sweep", "Play all", commands.sweep);
  if (sweep) sweep.title = sweep.ariaLabel = "Play all that fit";
  const update = () => {
    const { position, table } = game;
    undo.ariaDisabled = String(!game.canUndo);
    redo.ariaDisabled = String(!game.canRedo);
    refill(deal, ...drawFace(table.status.draw, info));
    deal.classList.toggle("spent", table.status.draw === "spent");
    deal.hidden = movesToFinish(position).length > 0;
    finish.hidden = !deal.hidden;
    if (sweep) sweep.ariaDisabled = String(!playable(position).length);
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
    sweep,
    deal,
    finish,
  );
}

/** @param {Status["draw"]} draw @param {GameInfo} info */
const drawFace = (draw, { family }) =>
  draw === "redeal"
    ? [icon("redeal"), h("span", {}, "Redeal")]
    : [icon("deal"), h("span", {}, WORDS[family].draw)];

/** How many cards are home. @param {Stage} stage */
export function standing({ game }) {
  const bar = h("progress", { max: game.setting.size, "aria-hidden": "true" });
  const words = h("span");
  const update = () => {
    bar.value = game.table.status.home;
    refill(words, `${bar.value} of ${game.setting.size} home`);
  };
  game.moved.listen(update);
  update();
  return [bar, words, articleLink()];
}

/** The same deal under the other rules. @param {Stage} stage */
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
      real: game.attempt.real,
    });
  });
  if (isSwitching) queueMicrotask(() => element.querySelector("input")?.focus());
  isSwitching = false;
  return element;
}

/** @param {Stage} stage */
function counters({ game }) {
  const [moves, time] = [
    h("span", { class: "moves" }),
    h("span", { class: "time", role: "timer" }),
  ];
  const update = () => {
    refill(moves, counted(game.at, "move"));
    refill(time, duration(game.clock.elapsed));
  };
  const ticking = setInterval(update, TICK_MS);
  game.closed.addEventListener("abort", () => clearInterval(ticking));
  game.moved.listen(update);
  update();
  return h("p", { class: "counters" }, time, " ", moves);
}
