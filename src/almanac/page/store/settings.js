/**
 * The player's settings, the same in every tab. Each setting is checked, stamped and merged by
 * itself, so neither a bad one nor a stale copy can cost another.
 */

/** @import {Settings} from "./formats.js" */

import { Signal } from "../lib/signal.js";
import { isCount, isName, matching, validFields, validItems } from "./checks.js";
import { parseJsonOrNull, readEntry, setAside } from "./entries.js";
import { SETTINGS_FIELDS, VERSIONS } from "./formats.js";
import { emptied, isQueued, read, write, writeOrQueue, writtenElsewhere } from "./storage.js";

export const SETTINGS_KEY = "settings:all";

/** @type {Settings} */
const DEFAULTS = {
  theme: "system",
  look: "",
  language: "",
  pace: "normal",
  largePrint: false,
  sound: false,
  counters: true,
  fourColours: false,
  leftHanded: false,
  automatic: true,
  tapPlays: true,
  wholeRuns: true,
  letterKeys: true,
  fairHints: false,
  liveStatus: false,
  tutor: false,
  marksSoon: false,
  solved: [],
  dealKind: "any",
};

/** The settings in force. Change them only through `changeSettings`. */
export const settings = { ...DEFAULTS };

/** @type {Signal} */
export const settingsChanged = new Signal();

/**
 * For each setting that has been chosen, a number that each change raises.
 * @type {Record<string, number>}
 */
const stamps = {};

emptied.listen(saveSettings);
writtenElsewhere.listen(({ key }) => key === SETTINGS_KEY && loadSettings());

/** Apply the settings that local storage has, and send `settingsChanged`. */
export function loadSettings() {
  applyStored();
  settingsChanged.send();
}

/**
 * Change these settings, and save them. `solved` is added to, and never replaced.
 * Throw a TypeError, and change nothing, if a value is invalid.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  const [invalid] = invalidSettings(changes);
  if (invalid) throw new TypeError(`the setting ${invalid[0]} cannot be ${invalid[1]}`);
  applyStored();
  for (const key of Object.keys(changes))
    stamps[key] = Math.max(Date.now(), (stamps[key] ?? 1) + 1);
  assignSettings(changes);
  saveSettings();
  settingsChanged.send();
}

/**
 * Adopt another browser's valid choices, but only for the settings that are at their defaults here.
 * Its solved exercises are added to these.
 * @param {unknown} theirs
 * @returns {boolean} Whether local storage has taken the result.
 */
export function mergeSettings(theirs) {
  const valid = keepValidSettings(theirs instanceof Object ? theirs : {});
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));
  const adopted = names.filter(
    (key) => key in valid && valid[key] !== DEFAULTS[key] && settings[key] === DEFAULTS[key],
  );
  const changes = Object.fromEntries(adopted.map((key) => [key, valid[key]]));
  changeSettings({ ...changes, solved: valid.solved ?? [] });
  return !isQueued(SETTINGS_KEY);
}

/** Return the settings as they are stored, or null if none has ever been chosen. */
export const settingsEntry = () =>
  Object.keys(stamps).length ? { ...settings, stamps, version: VERSIONS.settings } : null;

/**
 * Apply each setting that is newer in the spare copy, and write local storage if it lacks the
 * result.
 * @param {Record<string, any>} entry
 */
export function applySpareSettings({ version, ...fields }) {
  const before = JSON.stringify(settingsEntry());
  applyNewer(fields, (theirs, ours) => theirs > ours);
  const isChanged = JSON.stringify(settingsEntry()) !== before;
  if (isChanged || read(SETTINGS_KEY) === null) saveSettings();
  if (isChanged) settingsChanged.send();
}

/**
 * Write the settings to local storage, merged with those there, unless a later release wrote those.
 */
function saveSettings() {
  writeOrQueue(SETTINGS_KEY, () => {
    applyStored();
    const isLaterVersion = parseJsonOrNull(read(SETTINGS_KEY) ?? "")?.version > VERSIONS.settings;
    const entry = settingsEntry();
    return isLaterVersion || !entry || write(SETTINGS_KEY, JSON.stringify(entry));
  });
}

/**
 * Apply each setting that is at least as new in local storage. Rewrite the entry if it has an
 * invalid one.
 */
function applyStored() {
  const fields = readEntry(SETTINGS_KEY, VERSIONS.settings);
  if (!fields) return;
  applyNewer(fields, (theirs, ours) => theirs >= ours);
  if (invalidSettings(fields).length) write(SETTINGS_KEY, JSON.stringify(settingsEntry()));
}

/**
 * Apply each valid setting of a stored entry whose stamp prevails over this tab's. The solved
 * exercises are always added. An entry with no stamps at all counts as older than any choice that
 * has one.
 * @param {Record<string, any>} entry
 * @param {(theirs: number, ours: number) => boolean} prevails Compares two stamps of a setting.
 */
function applyNewer({ stamps: storedStamps, ...fields }, prevails) {
  for (const [key, value] of Object.entries(keepValidSettings(fields))) {
    const stored = storedStamps ? storedStamps[key] : 1;
    const stamp = isCount(stored) ? stored : 0;
    const isNewer = prevails(stamp, stamps[key] ?? 0);
    if (isNewer || key === "solved") assignSettings({ [key]: value });
    if (isNewer && stamp) stamps[key] = stamp;
  }
}

/**
 * Put these values into `settings`, without saving them. `solved` is added to, and never replaced.
 * @param {Partial<Settings>} changes
 */
function assignSettings({ solved, ...others }) {
  Object.assign(settings, others);
  if (solved) settings.solved = [...new Set([...settings.solved, ...solved])];
}

/**
 * Return the valid settings among these, and set the others aside. A language with a space in it
 * is no damage: it is how earlier releases stored "Like the browser".
 * @param {Record<string, any>} stored
 */
function keepValidSettings(stored) {
  const fields = matching(/\s/)(stored.language) ? { ...stored, language: "" } : stored;
  const invalid = invalidSettings(fields);
  if (invalid.length) setAside("settings:fields", JSON.stringify(Object.fromEntries(invalid)));
  return validFields({ ...fields, solved: validItems(fields.solved, isName) }, SETTINGS_FIELDS);
}

/**
 * Return the name and the value of each setting that fails its check.
 * @param {Record<string, any>} fields
 */
function invalidSettings(fields) {
  const valid = validFields(fields, SETTINGS_FIELDS);
  return Object.entries(fields).filter(([key]) => !Object.hasOwn(valid, key));
}
