/** The settings, and the backup of all that is kept. */

import { h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { downloadBackup, importBackup } from "../shell/backups.js";
import { erasureNote } from "../shell/erasure.js";
import { button, buttonRow, choice, toggle } from "../shell/widgets.js";
import { changeSettings, settings } from "../store/settings.js";
import { Outcome, openDialog } from "./dialog.js";

const THEMES = { system: "Like the device", light: "Light", dark: "Dark" };
const HINTS = { ahead: "Looks ahead", fair: "Fair" };

export function openSettings() {
  const hintsNote =
    "One that looks ahead sees the stock, and can be sure. A fair one knows only the cards that you have seen.";
  openDialog(
    "Settings",
    choice("Theme", THEMES, settings.theme, (theme) => changeSettings({ theme })),
    switchFor("fourColours", "Four-colour deck", "Blue diamonds and green clubs."),
    switchFor("leftHanded", "Left-handed", "The stock and the controls change sides."),
    h("h3", {}, "Play"),
    switchFor(
      "automatic",
      "Automatic moves",
      "In Four Seasons, a card that nothing can need goes home by itself.",
    ),
    switchFor(
      "tapPlays",
      "A tap plays the card",
      "When off, one tap picks it up and the next puts it down.",
    ),
    switchFor(
      "wholeRuns",
      "Runs in one gesture",
      "In Four Seasons, drag or tap a covered card, and the single moves are made for you.",
    ),
    switchFor("letterKeys", "Letter keys", "D to draw, U to undo, and the others."),
    h("h3", {}, "Advice"),
    choice("Kind of hint", HINTS, settings.fairHints ? "fair" : "ahead", (kind) =>
      changeSettings({ fairHints: kind === "fair" }),
    ),
    h("p", { class: "note" }, hintsNote),
    switchFor(
      "liveStatus",
      "Live status",
      "Says whether the game can still be won. It counts as a hint.",
    ),
    switchFor(
      "tutor",
      "Tutor",
      "Speaks up before a draw that would cost much. It counts as a hint.",
    ),
    ...backupSection(),
  );
}

/**
 * @param {Exclude<keyof typeof settings, "theme" | "dealKind" | "solved">} name
 * @param {string} label
 * @param {string} note
 */
function switchFor(name, label, note) {
  return toggle(label, settings[name], (value) => changeSettings({ [name]: value }), note);
}

function backupSection() {
  const outcome = new Outcome();
  /** @param {File} file */
  async function take(file) {
    openDialog("Imported", ...(await importBackup(file)).map((words) => h("p", {}, words)));
    return undefined;
  }
  return [
    h("h3", {}, "Your data"),
    h(
      "p",
      { class: "note" },
      "Games, statistics and settings are kept in this browser only. Importing adds to them. ",
      erasureNote(),
    ),
    buttonRow(
      button("Export everything", () => outcome.of(downloadBackup)),
      fileButton("Import a backup", (file) => outcome.of(() => take(file))),
    ),
    outcome.element,
  ];
}
