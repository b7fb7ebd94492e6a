/** Backups: the history and the settings as one file. Importing one adds it to what is here. */

/** @import {Attempt, Line} from "./formats.js" */
/** @import {Effect} from "./importing.js" */
/** @import {Trouble} from "./troubles.js" */

import { t } from "../lib/language.js";
import { moveCount } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { saveAttempts, syncStores } from "./attempts.js";
import { addSetAside, allSetAside, parseJsonOrNull, setAside } from "./entries.js";
import { VERSIONS } from "./formats.js";
import { prepareImport } from "./importing.js";
import { hasMoves, Progress } from "./journal.js";
import { allAttempts, findAttempt } from "./known.js";
import { recoverSettings } from "./legacy/settings.js";
import { leafLines } from "./lines.js";
import { mergeAttempts, subsumes } from "./merging.js";
import { isBlank, isSummary } from "./outcomes.js";
import { entriesInBackup, Reader } from "./reader.js";
import { mergeSettings, settings } from "./settings.js";
import { troubles } from "./troubles.js";

const FORMAT = "almanac-backup";

/**
 * The troubles under which some stored data cannot be read, so that a backup lacks it.
 * @type {Trouble[]}
 */
const READ_TROUBLES = ["unread", "blocked", "newer"];

/**
 * Return the `text` of a backup of this browser, and as `lacks` the troubles that kept anything out
 * of it.
 */
export async function makeBackup() {
  await syncStores();
  const attempts = allAttempts()
    .filter((attempt) => !isBlank(attempt))
    .map((attempt) => ({ ...attempt, lines: leafLines(attempt.lines).map(exportedLine) }));
  const lacks = READ_TROUBLES.filter((trouble) => troubles.has(trouble));
  const aside = allSetAside();
  const backup = { format: FORMAT, version: VERSIONS.backup, lacks, settings, attempts, aside };
  return { text: JSON.stringify(backup), lacks };
}

/**
 * Return a line as a backup holds it, without what concerns this browser alone.
 * @param {Line} line
 */
const exportedLine = ({ plan, imported, ...line }) => ({ ...line, since: 0 });

/**
 * What an import did: how many games had each effect, how many of them storage would not take
 * (`unkept`), and whether the backup itself said that it was incomplete.
 * @typedef {Record<Effect | "unkept", number> & {isIncomplete: boolean}} Report
 */

/**
 * Merge a backup's games and settings into this browser's, and report what it brought. Throw an
 * error for the player to read, and change nothing, if the backup is refused. A game with a bad
 * field is repaired, and the original is set aside.
 * @param {string} text
 * @returns {Promise<Report>}
 */
export async function restore(text) {
  const backup = parseBackup(text);
  const { attempts, damaged } = readGames(backup);
  attempts.forEach(checkMoveLimit);
  await syncStores();
  const { changed, counts } = compareWithKnown(attempts);
  const unkept = await saveAttempts(changed);
  if (damaged.length) setAside("backup", JSON.stringify(damaged));
  addSetAside(backup.aside);
  mergeSettings(backup.settings);
  recoverSettings();
  return { ...counts, unkept, isIncomplete: backup.lacks?.length > 0 };
}

/**
 * Parse a backup's text. Throw if it is no backup, or is from a later release.
 * @param {string} text
 */
function parseBackup(text) {
  const backup = parseJsonOrNull(text);
  if (backup === null)
    throw new Error(t("that file is not JSON: it is no backup, or was cut short"));
  if (backup.format !== FORMAT) throw new Error(t("that file is not a backup of your games"));
  if (backup.version > VERSIONS.backup)
    throw new Error(t("that backup is from a later version of this site"));
  return backup;
}

/**
 * Return a backup's attempts, and the raw entries that needed repair. Throw if one is past repair.
 * @param {any} backup
 */
function readGames(backup) {
  const stored = entriesInBackup(backup);
  if (!stored) throw new Error(t("the backup has no list of games"));
  const readings = new Reader().read(stored);
  const lost = readings.findIndex(({ attempt }) => !attempt);
  if (lost >= 0) throw new Error(t("game {number} in the backup is damaged", { number: lost + 1 }));
  const attempts = readings.flatMap(({ attempt }) => (attempt && !isBlank(attempt) ? attempt : []));
  const damaged = stored.filter((_, index) => readings[index].condition === "damaged");
  return { attempts: mergeDuplicates(attempts), damaged: damaged.map(({ entry }) => entry) };
}

/**
 * Return the attempts with those that share an id merged into one.
 * @param {Attempt[]} attempts
 */
function mergeDuplicates(attempts) {
  /** @type {Map<string, Attempt>} */
  const byId = new Map();
  for (const attempt of attempts) {
    const duplicate = byId.get(attempt.id);
    byId.set(attempt.id, duplicate ? mergeAttempts(duplicate, attempt) : attempt);
  }
  return [...byId.values()];
}

/**
 * Throw if any line of the attempt has more moves than a game may.
 * @param {Attempt} attempt
 */
function checkMoveLimit({ lines }) {
  const most = catalogue.limits.moves;
  // A journal has more characters than moves, so a short one need not be parsed.
  const isTooLong = (/** @type {Line} */ { journal }) =>
    journal.length > most && new Progress(journal).moves.length > most;
  if (lines.some(isTooLong)) {
    throw new Error(
      t("a game in the backup is over the limit of {moves}", { moves: moveCount(most) }),
    );
  }
}

/**
 * Return those of a backup's attempts that add something to this browser's, ready to be saved, and
 * how many games have each effect.
 * @param {Attempt[]} attempts
 */
function compareWithKnown(attempts) {
  const counts = { added: 0, continued: 0, followed: 0, parted: 0 };
  /** @type {Attempt[]} */
  const changed = [];
  for (const theirs of attempts) {
    const ours = findAttempt(theirs.id);
    const { attempt, incoming } = prepareImport(theirs, ours);
    for (const { effect, line } of incoming) {
      if (effect && (hasMoves(line.journal) || theirs.real)) counts[effect]++;
    }
    if (!ours && isSummary(theirs) && (theirs.wins.length || theirs.lostAt)) counts.added++;
    if (!(ours && subsumes(ours, attempt))) changed.push(attempt);
  }
  return { changed, counts };
}
