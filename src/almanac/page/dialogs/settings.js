/** The settings, and the backup of all that is kept. */

/** @import {Child} from "../lib/dom.js" */
/** @import {GameInfo} from "../types.js" */

import { cardBack } from "../art/card.js";
import { currentLook } from "../art/looks.js";
import { h } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { t, tc } from "../lib/language.js";
import { catalogue } from "../rules/catalogue.js";
import { familyOf } from "../rules/dealing.js";
import { downloadBackup, importBackup } from "../shell/backups.js";
import { choice, tabs } from "../shell/choosers.js";
import { openDialog, StatusLine } from "../shell/dialog.js";
import { button, buttonRow, toggle } from "../shell/widgets.js";
import { changeSettings, settings } from "../store/settings.js";
import { isStillByDevice } from "../table/motion.js";
import { erasureNote } from "./erasure-note.js";
import { FAMILIES } from "./families.js";
import { changeLanguage, languageChoiceInUse } from "./language-change.js";

const themeNames = () => ({ system: t("Like the device"), light: t("Light"), dark: t("Dark") });
const lookNames = () => ({
  green: t("Green"),
  spring: t("Spring"),
  summer: t("Summer"),
  autumn: t("Autumn"),
  winter: t("Winter"),
});
const paceNames = () => ({
  slow: t("Slow"),
  normal: t("Normal"),
  fast: t("Fast"),
  none: t("None"),
});
const hintKindNames = () => ({ ahead: t("Looks ahead"), fair: t("Fair") });

/**
 * Open the settings, at the Data tab if `isForData`. The tutor's switch is left out unless
 * `offersTutor`.
 */
export function openSettings({ isForData = false, offersTutor = true } = {}) {
  const pages = {
    [t("Look")]: lookTab(),
    [tc("settings", "Play")]: playTab(),
    [t("Advice")]: adviceTab(offersTutor),
    [t("Data")]: dataTab(),
  };
  openDialog(t("Settings"), ...tabs(pages, isForData ? t("Data") : undefined));
}

/**
 * Return the list that changes the language, and the line for its errors. Each language is named in
 * its own words.
 */
function languageField() {
  const status = new StatusLine();
  const names = Object.entries({ "": t("Like the browser"), ...catalogue.languages });
  const options = names.map(([value, name]) => h("option", { value, lang: value || null }, name));
  const select = h("select", {}, ...options);
  select.value = languageChoiceInUse();
  async function change() {
    await changeLanguage(select.value).catch((error) => {
      select.value = languageChoiceInUse();
      throw error;
    });
  }
  select.addEventListener("change", () => status.run(change));
  return [h("label", { class: "field" }, t("Language"), select), status.element];
}

/**
 * Return the title of the site's first game to which a setting applies, if it has one.
 * @param {(info: GameInfo) => boolean} applies
 */
const firstTitle = (applies) => catalogue.games.find(applies)?.title;

/** Return the controls for the language, the table's look, the theme and the cards' print. */
function lookTab() {
  const pictures = Object.entries(lookNames()).map(([look, name]) => [
    look,
    h("span", {}, h("i", { "data-look": look }, cardBack(look)), name),
  ]);
  const tables = choice(t("Table"), Object.fromEntries(pictures), currentLook(), (look) =>
    changeSettings({ look }),
  );
  tables.classList.add("looks");
  return [
    ...(Object.keys(catalogue.languages).length > 1 ? languageField() : []),
    tables,
    choice(t("Theme"), themeNames(), settings.theme, (theme) => changeSettings({ theme })),
    switchFor("largePrint", t("Large print"), t("Big, bold ranks and suits.")),
    switchFor("fourColours", t("Four-colour deck"), t("Blue diamonds and green clubs.")),
    switchFor("counters", t("Clock and move count")),
  ];
}

/** Return the controls for animation, taps, automatic moves and keys. */
function playTab() {
  const game = firstTitle((info) => familyOf(info).hasAutomaticMoves);
  const singly = firstTitle((info) => familyOf(info).hasManoeuvres(info));
  return [
    choice(t("Animation"), paceNames(), settings.pace, (pace) => changeSettings({ pace })),
    isStillByDevice() && note(t("Your device asks for less motion, so nothing is animated.")),
    switchFor(
      "tapPlays",
      t("A tap plays the card"),
      t("When off, one tap picks it up and the next puts it down."),
    ),
    game &&
      switchFor(
        "automatic",
        t("Automatic moves"),
        t("In {game}, a card that nothing can need goes home by itself.", { game }),
      ),
    singly &&
      switchFor(
        "wholeRuns",
        t("Runs in one gesture"),
        t("In {game}, move a covered card, and the single moves are made for you.", {
          game: singly,
        }),
      ),
    switchFor("leftHanded", t("Left-handed"), t("The stock and the controls change sides.")),
    switchFor("letterKeys", t("Letter keys"), t("D to draw, U to undo, and the others.")),
  ];
}

/**
 * Return the controls for hints, the live status and the tutor.
 * @param {boolean} offersTutor
 */
function adviceTab(offersTutor) {
  const game = firstTitle((info) => FAMILIES[info.family].marksRanks);
  return [
    choice(t("Kind of hint"), hintKindNames(), settings.fairHints ? "fair" : "ahead", (kind) =>
      changeSettings({ fairHints: kind === "fair" }),
    ),
    note(
      t(
        "One that looks ahead sees the stock, and can be sure. A fair one knows only the cards that you have seen.",
      ),
    ),
    switchFor(
      "liveStatus",
      t("Live status"),
      t("Says whether the game can still be won. It counts as a hint."),
    ),
    offersTutor &&
      switchFor(
        "tutor",
        t("Tutor"),
        t("Speaks up before you end a costly turn. It counts as a hint."),
      ),
    game &&
      switchFor(
        "marksSoon",
        t("Mark the ranks wanted soon"),
        t("In {game}, the plaque rings the ranks that deserve a space.", { game }),
      ),
  ];
}

/**
 * Return a paragraph in small print.
 * @param {Child[]} words
 */
const note = (...words) => h("p", { class: "note" }, ...words);

/**
 * Return the switch that changes an on/off setting.
 * @param {Exclude<keyof typeof settings, "theme" | "look" | "pace" | "dealKind" | "solved" |
 *   "language">} name
 * @param {string} label
 * @param {string} [words]
 */
function switchFor(name, label, words) {
  return toggle(label, settings[name], (value) => changeSettings({ [name]: value }), words);
}

/** Return the note on what is stored, and the buttons that export and import it. */
function dataTab() {
  const status = new StatusLine();
  /** @param {File} file */
  async function importFile(file) {
    const sentences = await importBackup(file);
    openDialog(t("Imported"), ...sentences.map((words) => h("p", {}, words)));
  }
  return [
    note(
      t("Games, statistics and settings are kept in this browser only. Importing adds to them."),
      " ",
      erasureNote(),
    ),
    buttonRow(
      button(t("Export everything"), () => status.run(downloadBackup)),
      fileButton(t("Import a backup"), (file) => status.run(() => importFile(file))),
    ),
    status.element,
  ];
}
