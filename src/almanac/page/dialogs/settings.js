/** The settings, and the backup of all that is kept. */

/** @import {Child} from "../lib/dom.js" */

import { cardBack } from "../art/card.js";
import { currentLook, LOOKS } from "../art/looks.js";
import { h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { downloadBackup, importBackup } from "../shell/backups.js";
import { Outcome, openDialog } from "../shell/dialog.js";
import { erasureNote } from "../shell/erasure.js";
import { button, buttonRow, choice, tabs, toggle } from "../shell/widgets.js";
import { changeSettings, settings } from "../store/settings.js";
import { isStillByDevice } from "../table/motion.js";

const THEMES = { system: "Like the device", light: "Light", dark: "Dark" };
const PACES = { slow: "Slow", normal: "Normal", fast: "Fast", none: "None" };
const HINTS = { ahead: "Looks ahead", fair: "Fair" };

/** @param {"Look" | "Data"} first */
export function openSettings(first = "Look") {
  const pages = { Look: looks(), Play: moves(), Advice: advice(), Data: backups() };
  openDialog("Settings", ...tabs(pages, first));
}

function looks() {
  const pictures = Object.entries(LOOKS).map(([look, name]) => [
    look,
    h("span", {}, h("i", { "data-look": look }, cardBack(look)), name),
  ]);
  const tables = choice("Table", Object.fromEntries(pictures), currentLook(), (look) =>
    changeSettings({ look }),
  );
  tables.classList.add("looks");
  return [
    tables,
    choice("Theme", THEMES, settings.theme, (theme) => changeSettings({ theme })),
    switchFor("largePrint", "Large print", "Big, bold ranks and suits."),
    switchFor("fourColours", "Four-colour deck", "Blue diamonds and green clubs."),
    switchFor("counters", "Clock and move count"),
  ];
}

function moves() {
  return [
    choice("Animation", PACES, settings.pace, (pace) => changeSettings({ pace })),
    isStillByDevice() && note("Your device asks for less motion, so nothing is animated."),
    switchFor(
      "tapPlays",
      "A tap plays the card",
      "When off, one tap picks it up and the next puts it down.",
    ),
    switchFor(
      "automatic",
      "Automatic moves",
      "In Four Seasons, a card that nothing can need goes home by itself.",
    ),
    switchFor(
      "wholeRuns",
      "Runs in one gesture",
      "In Four Seasons, move a covered card, and the single moves are made for you.",
    ),
    switchFor("leftHanded", "Left-handed", "The stock and the controls change sides."),
    switchFor("letterKeys", "Letter keys", "D to draw, U to undo, and the others."),
  ];
}

function advice() {
  return [
    choice("Kind of hint", HINTS, settings.fairHints ? "fair" : "ahead", (kind) =>
      changeSettings({ fairHints: kind === "fair" }),
    ),
    note(
      "One that looks ahead sees the stock, and can be sure. A fair one knows only the cards that you have seen.",
    ),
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
    switchFor(
      "marksSoon",
      "Mark the ranks wanted soon",
      "In Four Seasons, the plaque rings the ranks that deserve a space.",
    ),
  ];
}

/** @param {Child[]} words */
const note = (...words) => h("p", { class: "note" }, ...words);

/**
 * @param {Exclude<keyof typeof settings, "theme" | "look" | "pace" | "dealKind" | "solved">} name
 * @param {string} label
 * @param {string} [words]
 */
function switchFor(name, label, words) {
  return toggle(label, settings[name], (value) => changeSettings({ [name]: value }), words);
}

function backups() {
  const outcome = new Outcome();
  /** @param {File} file */
  async function take(file) {
    openDialog("Imported", ...(await importBackup(file)).map((words) => h("p", {}, words)));
    return undefined;
  }
  return [
    note(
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
