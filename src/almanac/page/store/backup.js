/** Everything that is kept, as one file. Importing adds it to what is here. */

/** @import {Attempt} from "./formats.js" */
/** @import {Gain} from "./importing.js" */
/** @import {Trouble} from "./troubles.js" */

import { t } from "../lib/language.js";
import { moveCount } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { keepAll, refresh } from "./attempts.js";
import { addSetAside, allSetAside, parsed } from "./entries.js";
import { isAttempt } from "./formats.js";
import { imported } from "./importing.js";
import { hasMoves, Progress } from "./journal.js";
import { allAttempts, findAttempt } from "./known.js";
import { giveBackSettings } from "./legacy/settings.js";
import * as legacy from "./legacy/versions-1-and-2.js";
import { merged } from "./merging.js";
import { isBlank } from "./outcomes.js";
import { mergeSettings, settings } from "./settings.js";
import { troubles } from "./troubles.js";

const [FORMAT, VERSION] = ["almanac-backup", 3];

/** The troubles under which something that is kept cannot be read. @type {Trouble[]} */
const LACKS = ["unread", "blocked", "newer"];

/** The text of a backup, and the troubles that kept anything out of it. */
export async function makeBackup() {
  await refresh();
  const attempts = allAttempts()
    .filter((attempt) => !isBlank(attempt))
    .map(({ supersedes, lines, ...facts }) => ({
      ...facts,
      lines: lines.map(({ plan, turns, ...line }) => ({ ...line, since: 0 })),
    }));
  const lacks = LACKS.filter((trouble) => troubles.has(trouble));
  const backup = { format: FORMAT, version: VERSION, lacks, settings, attempts };
  return { text: JSON.stringify({ ...backup, aside: allSetAside() }), lacks };
}

/**
 * How many games of each kind it brought, and how many of them storage would not take.
 * @typedef {Record<Gain | "unkept", number> & {isIncomplete: boolean}} Report
 */

/**
 * Add a backup. It is checked in full first, so a bad one changes nothing.
 * @param {string} text
 * @returns {Promise<Report>}
 */
export async function restore(text) {
  const backup = parsed(text);
  if (backup === null)
    throw new Error(t("that file is not JSON: it is no backup, or was cut short"));
  if (backup.format !== FORMAT) throw new Error(t("that file is not an Almanac backup"));
  if (backup.version > VERSION)
    throw new Error(t("that backup is from a later version of this site"));
  const attempts = distinct(attemptsIn(backup).filter((attempt) => !isBlank(attempt)));
  attempts.forEach(checkLength);
  await refresh();
  const report = { added: 0, continued: 0, parted: 0, isIncomplete: backup.lacks?.length > 0 };
  const changed = attempts.flatMap((theirs) => {
    const own = findAttempt(theirs.id);
    const { attempt, news } = imported(theirs, own);
    for (const { gain, line } of news)
      if (gain) report[gain] += Number(hasMoves(line.journal) || Boolean(theirs.real));
    if (!own && legacy.isFromResult(theirs) && (theirs.wins.length || theirs.lostAt))
      report.added++;
    return own && JSON.stringify(merged(own, attempt)) === JSON.stringify(merged(own, own))
      ? []
      : attempt;
  });
  const unkept = await keepAll(changed);
  addSetAside(backup.aside);
  mergeSettings(backup.settings);
  giveBackSettings();
  return { ...report, unkept };
}

/** @param {any} backup @returns {Attempt[]} */
function attemptsIn(backup) {
  if (backup.version === VERSION) return checked(backup.attempts, isAttempt);
  if (backup.version === 2) {
    const real = checked(backup.real ?? [], legacy.isRealGame);
    const attempts = checked(backup.attempts, legacy.isAttempt2);
    return [...attempts.map((each) => legacy.fromAttempt2(each)), ...real.map(legacy.fromRealGame)];
  }
  const saves = checked(backup.saves, legacy.isSave);
  const results = checked(backup.results, legacy.isResult).map(legacy.fromResult);
  const losses = new Map(results.map(({ id, lostAt }) => [id, lostAt]));
  return [
    ...saves.map((save) => legacy.fromSave(save, losses.get(legacy.resultId(save)))),
    ...results,
  ];
}

/** @param {unknown} entries @param {(entry: unknown) => boolean} isSound */
function checked(entries, isSound) {
  if (!Array.isArray(entries)) throw new Error(t("the backup has no list of games"));
  const index = entries.findIndex((entry) => !isSound(entry));
  if (index >= 0)
    throw new Error(t("game {number} in the backup is damaged", { number: index + 1 }));
  return entries;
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
