/** What does not need a button of its own. */

/** @import {Commands} from "../types.js" */

import { icon } from "../art/sprites.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { closing, openDialog } from "../shell/dialog.js";
import { sound } from "../shell/sounds.js";
import { toggle, toolButton } from "../shell/widgets.js";
import { changeSettings, settings } from "../store/settings.js";

/** @param {Commands} commands @param {Record<"learn" | "watch" | "review", boolean>} offers */
export function openMenu(commands, offers) {
  /** @param {string} picture @param {string} label @param {() => unknown} action */
  const item = (picture, label, action) => toolButton(picture, label, closing(action), "item");
  const items = [
    item("help", t("How to play"), commands.help),
    offers.learn && item("hint", t("Lessons and practice"), commands.learn),
    item("calendar", t("Daily deals"), commands.daily),
    item("statistics", t("Statistics"), commands.statistics),
    item("share", t("Share or save this game"), commands.share),
    offers.watch && item("play", t("Watch it played"), commands.watch),
    offers.review && item("review", t("Review this game"), commands.review),
    item("settings", t("Settings"), commands.settings),
  ];
  const soundSwitch = toggle(t("Sound"), settings.sound, (isOn) => {
    changeSettings({ sound: isOn });
    sound("home");
  });
  soundSwitch.classList.add("item");
  soundSwitch.prepend(icon("sound"));
  openDialog(t("Menu"), h("div", { class: "items menu" }, ...items, soundSwitch));
}
