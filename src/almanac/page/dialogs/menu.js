/** The table's menu, with the commands that have no button of their own. */

/** @import {Commands} from "../types.js" */

import { icon } from "../art/sprites.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { closing, openDialog } from "../shell/dialog.js";
import { sound } from "../shell/sounds.js";
import { toggle, toolButton } from "../shell/widgets.js";
import { changeSettings, settings } from "../store/settings.js";

/**
 * Whether this is an iPhone or an iPad, whose silent mode mutes a page. An iPad may call itself a
 * Mac.
 */
const hasSilentMode = /iPhone|iPad|Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/**
 * Turn the sound on or off, and play a sample if it is on.
 * @param {boolean} isOn
 */
function setSound(isOn) {
  changeSettings({ sound: isOn });
  sound("home");
}

/**
 * Open the table's menu. `offers` says which of the optional commands it lists.
 * @param {Commands} commands
 * @param {Record<"daily" | "learn" | "watch" | "review", boolean>} offers
 */
export function openMenu(commands, offers) {
  /**
   * @param {string} picture
   * @param {string} label
   * @param {() => unknown} action
   */
  const item = (picture, label, action) => toolButton(picture, label, closing(action), "item");
  const items = [
    item("help", t("How to play"), commands.help),
    offers.learn && item("hint", t("Lessons and practice"), commands.learn),
    item("deal", t("Cards not yet seen"), commands.unseen),
    offers.daily && item("calendar", t("Daily deals"), commands.daily),
    item("statistics", t("Statistics"), commands.statistics),
    item("share", t("Share or save this game"), commands.share),
    offers.watch && item("play", t("Watch it played"), commands.watch),
    offers.review && item("review", t("Review this game"), commands.review),
    item("settings", t("Settings"), commands.settings),
  ];
  const note = hasSilentMode ? t("Silent mode mutes it.") : undefined;
  const soundSwitch = toggle(t("Sound"), settings.sound, setSound, note);
  soundSwitch.classList.add("item");
  soundSwitch.prepend(icon("sound"));
  openDialog(t("Menu"), h("div", { class: "items menu" }, ...items, soundSwitch));
}
