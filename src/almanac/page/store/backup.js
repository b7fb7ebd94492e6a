/** The history and the settings, as one file. Importing adds it to what is here. */

/** @import {Attempt, Line} from "./formats.js" */
/** @import {Gain} from "./importing.js" */
/** @import {Trouble} from "./troubles.js" */

import { t } from "../lib/language.js";
import { moveCount } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { keepAll, refresh } from "./attempts.js";
import { addSetAside, allSetAside, parsed, setAside } from "./entries.js";
import { VERSIONS } from "./formats.js";
import { imported } from "./importing.js";
import { hasMoves, Progress } from "./journal.js";
import { allAttempts, findAttempt } from "./known.js";
import { giveBackSettings } from "./legacy/settings.js";
import { lastLines } from "./lines.js";
import { holdsAll, merged } from "./merging.js";
import { isBlank, isSummary } from "./outcomes.js";
import { Reader, storedInBackup } from "./reader.js";
import { mergeSettings, settings } from "./settings.js";
import { troubles } from "./troubles.js";

const FORMAT = "almanac-backup";

/** The troubles under which something that is kept cannot be read. @type {Trouble[]} */
const LACKS = ["unread", "blocked", "newer"];

/** The text of a backup, and the troubles that kept anything out of it. */
export async function makeBackup() {
  await refresh();
  const attempts = allAttempts()
    .filter((attempt) => !isBlank(attempt))
    .map((attempt) => ({ ...attempt, lines: lastLines(attempt.lines).map(exportedLine) }));
  const lacks = LACKS.filter((trouble) => troubles.has(trouble));
  const backup = { format: FORMAT, version: VERSIONS.backup, lacks, settings, attempts };
  return { text: JSON.stringify({ ...backup, aside: allSetAside() }), lacks };
}

/** Returns a line without what concerns this browser alone. @param {Line} line */
const exportedLine = ({ plan, imported, ...line }) => ({ ...line, since: 0 });

/**
 * How many games of each kind it brought, and how many of them storage would not take.
 * @typedef {Record<Gain | "unkept", number> & {isIncomplete: boolean}} Report
 */

/**
 * Add a backup. It is checked in full first, so one that is refused changes nothing. A game with a
 * bad field is repaired, and the original is set aside.
 * @param {string} text
 * @returns {Promise<Report>}
 */
export async function restore(text) {
  const backup = parsed(text);
  if (backup === null)
    throw new Error(t("that file is not JSON: it is no backup, or was cut short"));
  if (backup.format !== FORMAT) throw new Error(t("that file is not a backup of your games"));
  if (backup.version > VERSIONS.backup)
    throw new Error(t("that backup is from a later version of this site"));
  const { attempts, damaged } = gamesIn(backup);
  attempts.forEach(checkLength);
  await refresh();
  const gains = { added: 0, continued: 0, followed: 0, parted: 0 };
  const changed = attempts.flatMap((theirs) => {
    const own = findAttempt(theirs.id);
    const { attempt, news } = imported(theirs, own);
    for (const { gain, line } of news)
      if (gain && (hasMoves(line.journal) || theirs.real)) gains[gain]++;
    if (!own && isSummary(theirs) && (theirs.wins.length || theirs.lostAt)) gains.added++;
    return own && holdsAll(own, attempt) ? [] : attempt;
  });
  const unkept = await keepAll(changed);
  if (damaged.length) setAside("backup", JSON.stringify(damaged));
  addSetAside(backup.aside);
  mergeSettings(backup.settings);
  giveBackSettings();
  return { ...gains, unkept, isIncomplete: backup.lacks?.length > 0 };
}

/** Returns a backup's attempts, and the entries that needed repair. Throws if one is past that. @param {any} backup */
function gamesIn(backup) {
  const stored = storedInBackup(backup);
  if (!stored) throw new Error(t("the backup has no list of games"));
  const readings = new Reader().read(stored);
  const lost = readings.findIndex(({ attempt }) => !attempt);
  if (lost >= 0) throw new Error(t("game {number} in the backup is damaged", { number: lost + 1 }));
  const attempts = readings.flatMap(({ attempt }) => (attempt && !isBlank(attempt) ? attempt : []));
  const damaged = stored.filter((_, index) => readings[index].condition === "damaged");
  return { attempts: distinct(attempts), damaged: damaged.map(({ entry }) => entry) };
}

/** @param {Attempt[]} attempts */
function distinct(attempts) {
  /** @type {Map<string, Attempt>} */
  const byId = new Map();
  for (const each of attempts) {
    const twin = byId.get(each.id);
    byId.set(each.id, twin ? merged(twin, each) : each);
  }
  return [...byId.values()];
}

/** @param {Attempt} attempt */
function checkLength({ lines }) {
  const most = catalogue.limits.moves;
  if (
    lines.some(({ journal }) => journal.length > most && new Progress(journal).moves.length > most)
  ) {
    throw new Error(
      t("a game in the backup is over the limit of {moves}", { moves: moveCount(most) }),
    );
  }
}
