/** Everything that is kept, as one file. Importing merges it with what is here. */

/** @import {Attempt, Result, Save} from "./formats.js" */

import { textOf } from "../lib/files.js";
import { counted } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { addAttempts, allAttempts } from "./attempts.js";
import { addSetAside, allSetAside, loadAll, parsed } from "./entries.js";
import { dealKey, IS_SOUND } from "./formats.js";
import { fromResult, fromSave } from "./legacy.js";
import { isBlank } from "./outcomes.js";
import { keepRealGame, realGame } from "./real-games.js";
import { mergeSettings, settings } from "./settings.js";

const [FORMAT, VERSION] = ["almanac-backup", 2];
const MOST_MEGABYTES = 50;

export function backupText() {
  const attempts = allAttempts()
    .filter((attempt) => !isBlank(attempt))
    .map((attempt) => ({ ...attempt, plan: undefined, supersedes: undefined, version: undefined }));
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings,
    attempts,
    real: loadAll("real"),
    aside: allSetAside(),
  });
}

/**
 * Merge a backup in, and say how many deals it had. It is checked in full first, so a bad one
 * changes nothing.
 * @param {Blob} file
 */
export async function restore(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`that file is over ${MOST_MEGABYTES} MB, which is the most for a backup`);
  }
  const backup = parsed(await textOf(file));
  if (backup === null) throw new Error("that file is not JSON: it is no backup, or was cut short");
  if (backup.format !== FORMAT) throw new Error("that file is not an Almanac backup");
  if (backup.version > VERSION) throw new Error("that backup is from a later version of Almanac");
  if (!IS_SOUND.settings(backup.settings)) throw new Error("the backup’s settings are damaged");
  const attempts = attemptsIn(backup).filter((attempt) => !isBlank(attempt));
  const most = catalogue.limits.moves;
  if (
    attempts.some(({ lines }) =>
      lines.some(({ turns }) => turns.length > most && turns.split(/[ ,]/).length > most),
    )
  ) {
    throw new Error(`a game in the backup is over the limit of ${counted(most, "move")}`);
  }
  const real = checked(backup.real ?? [], "game with real cards", IS_SOUND.real);
  await addAttempts(attempts);
  addSetAside(backup.aside);
  for (const record of real) if (!realGame(record.game)) keepRealGame(record);
  mergeSettings(backup.settings);
  return new Set(attempts.map(dealKey)).size;
}

/** @param {any} backup @returns {Attempt[]} */
function attemptsIn(backup) {
  if (backup.version === VERSION) return checked(backup.attempts, "game", IS_SOUND.attempt);
  /** @type {Save[]} */
  const saves = checked(backup.saves, "saved game", IS_SOUND.save);
  /** @type {Result[]} */
  const results = checked(backup.results, "result", IS_SOUND.result);
  const byDeal = new Map(results.map((result) => [dealKey(result), result]));
  return [
    ...saves.map((save) => fromSave(save, byDeal.get(dealKey(save)))),
    ...results.map(fromResult),
  ];
}

/** @param {unknown} entries @param {string} noun @param {(entry: unknown) => boolean} isSound */
function checked(entries, noun, isSound) {
  if (!Array.isArray(entries)) throw new Error(`the backup has no list of ${noun}s`);
  const index = entries.findIndex((entry) => !isSound(entry));
  if (index >= 0) throw new Error(`${noun} ${index + 1} in the backup is damaged`);
  return entries;
}
