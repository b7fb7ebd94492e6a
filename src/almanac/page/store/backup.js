/** Everything that is kept, as one file. Importing merges it with what is here. */

/** @import {Result, Save, Settings} from "./formats.js" */

import { catalogue } from "../api/catalogue.js";
import { textOf } from "../lib/files.js";
import { counted } from "../lib/words.js";
import { allSetAside, keep, load, loadAll, parsed } from "./entries.js";
import { IS_SOUND, VERSION } from "./formats.js";
import { mergeResult } from "./results.js";
import { movesOf } from "./saves.js";
import { changeSettings, settings } from "./settings.js";

const FORMAT = "almanac-backup";
const MOST_MEGABYTES = 10;

/** @typedef {{settings: Settings, saves: Save[], results: Result[]}} Backup */

export function backupText() {
  const kept = { settings, saves: loadAll("save"), results: loadAll("result") };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...kept, aside: allSetAside() });
}

/**
 * Merge a backup in. It is checked in full first, so a bad one changes nothing.
 * @param {Blob} file
 */
export async function restore(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`that file is over ${MOST_MEGABYTES} MB, which is more than any backup`);
  }
  const backup = checked(parsed(await textOf(file)));
  for (const result of backup.results) mergeResult(result);
  for (const save of backup.saves) {
    if (save.savedAt > (load("save", save.id)?.savedAt ?? -1)) keep("save", save.id, save);
  }
  changeSettings(backup.settings);
  return backup;
}

/** @param {any} backup @returns {Backup} */
function checked(backup) {
  if (backup === null) throw new Error("that file is not JSON: it is no backup, or was cut short");
  if (backup.format !== FORMAT) throw new Error("that file is not an Almanac backup");
  if (backup.version > VERSION) throw new Error("that backup is from a later version of Almanac");
  if (!IS_SOUND.settings(backup.settings)) throw new Error("the backup’s settings are damaged");
  checkEach(backup.saves, "saved game", IS_SOUND.save);
  checkEach(backup.results, "result", IS_SOUND.result);
  const most = catalogue.limits.moves;
  if (backup.saves.some((/** @type {Save} */ save) => movesOf(save.turns).length > most)) {
    throw new Error(`a game in the backup is over the limit of ${counted(most, "move")}`);
  }
  return backup;
}

/** @param {unknown} entries @param {string} noun @param {(entry: unknown) => boolean} isSound */
function checkEach(entries, noun, isSound) {
  if (!Array.isArray(entries)) throw new Error(`the backup has no list of ${noun}s`);
  const index = entries.findIndex((entry) => !isSound(entry));
  if (index >= 0) throw new Error(`${noun} ${index + 1} in the backup is damaged`);
}
