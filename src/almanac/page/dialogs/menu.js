/** What does not need a button of its own. */

/** @import {Commands} from "../types.js" */

import { icon } from "../art/sprites.js";
import { h } from "../lib/dom.js";
import { sound } from "../shell/sounds.js";
import { toggle, toolButton } from "../shell/widgets.js";
import { hasLessons } from "../stage/courses.js";
import { changeSettings, settings } from "../store/settings.js";
import { closing, openDialog } from "./dialog.js";

/** @param {Commands} commands @param {boolean} hasMoves */
export function openMenu(commands, hasMoves) {
  /** @param {string} picture @param {string} label @param {() => unknown} action */
  const item = (picture, label, action) => toolButton(picture, label, closing(action), "item");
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
  const soundSwitch = toggle("Sound", settings.sound, (isOn) => {
    changeSettings({ sound: isOn });
    sound("home");
  });
  soundSwitch.classList.add("item");
  soundSwitch.prepend(icon("sound"));
  openDialog("Menu", h("div", { class: "items menu" }, ...items, soundSwitch));
}
