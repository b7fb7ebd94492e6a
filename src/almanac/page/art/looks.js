/** The tables that a player may choose. `looks.css` has their colours, and `backs.svg` their card backs. */

import { t } from "../lib/language.js";

export const LOOKS = ["green", "spring", "summer", "autumn", "winter"];

export const lookNames = () => ({
  green: t("Green"),
  spring: t("Spring"),
  summer: t("Summer"),
  autumn: t("Autumn"),
  winter: t("Winter"),
});

export const currentLook = () => document.documentElement.dataset.look ?? "green";
