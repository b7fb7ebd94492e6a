/** What does not need a button of its own. */

/** @import {Commands} from "../types.js" */

import { h } from "../lib/dom.js";
import { toolButton } from "../shell/widgets.js";
import { hasLessons } from "../stage/courses.js";
import { closing, openDialog } from "./dialog.js";

/** @param {Commands} commands @param {boolean} hasMoves */
export function openMenu(commands, hasMoves) {
  /** @param {string} icon @param {string} label @param {() => unknown} action */
  const item = (icon, label, action) => toolButton(icon, label, closing(action), "item");
  const items = [
    item("help", "How to play", commands.help),
    hasLessons() && item("hint", "Lessons and practice", commands.learn),
    item("calendar", "Daily deals", commands.daily),
    item("statistics", "Statistics", commands.statistics),
    item("share", "Share or save this game", commands.share),
    item("play", "Watch the solution", commands.watch),
    item("play", "Watch the fair player", commands.demonstrate),
    hasMoves && item("review", "Review this game", commands.review),
    item("settings", "Settings", commands.settings),
  ];
  openDialog("Menu", h("div", { class: "items" }, ...items));
}
