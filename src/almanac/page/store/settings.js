/**
 * The player's settings, the same in every tab. Each setting is checked, stamped and merged by
 * itself, so neither a bad one nor a stale copy can cost another.
 */

/** @import {Settings} from "./formats.js" */

import { Signal } from "../lib/signal.js";
import { count, name, soundFields, soundItems, text } from "./checks.js";
import { entryIn, parsed, setAside } from "./entries.js";
import { SETTINGS_FIELDS, VERSIONS } from "./formats.js";
import { emptied, insist, isWaiting, read, write, writtenElsewhere } from "./storage.js";

export const SETTINGS_KEY = "settings:all";

/** @type {Settings} */
const USUAL = {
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

export const settings = { ...USUAL };

/** @type {Signal} */
export const settingsChanged = new Signal();

/** For each setting that has been chosen, a number that each change raises. @type {Record<string, number>} */
const stamps = {};

emptied.listen(save);
writtenElsewhere.listen(({ key }) => key === SETTINGS_KEY && loadSettings());

/** Take up what local storage has. */
export function loadSettings() {
  takeStored();
  settingsChanged.send();
}

/**
 * Change these settings, and save them. `solved` is added to, and never replaced.
 * Throws a TypeError, and changes nothing, if a value could not be read back.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  const [unsound] = unsoundIn(changes);
  if (unsound) throw new TypeError(`the setting ${unsound[0]} cannot be ${unsound[1]}`);
  takeStored();
  for (const key of Object.keys(changes))
    stamps[key] = Math.max(Date.now(), (stamps[key] ?? 1) + 1);
  assign(changes);
  save();
  settingsChanged.send();
}

/**
 * Take another browser's sound choices, but only for the settings that are at their defaults here.
 * @param {unknown} theirs
 * @returns {boolean} Whether local storage has taken them.
 */
export function mergeSettings(theirs) {
  const sound = checked(theirs instanceof Object ? theirs : {});
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(USUAL));
  const taken = names.filter(
    (key) => key in sound && sound[key] !== USUAL[key] && settings[key] === USUAL[key],
  );
  const changes = Object.fromEntries(taken.map((key) => [key, sound[key]]));
  changeSettings({ ...changes, solved: sound.solved ?? [] });
  return !isWaiting(SETTINGS_KEY);
}

/** Returns the settings as they are stored, or null if none has ever been chosen. */
export const settingsEntry = () =>
  Object.keys(stamps).length ? { ...settings, stamps, version: VERSIONS.settings } : null;

/** Take from the spare copy whatever is newer there, and save it. @param {Record<string, any>} entry */
export function takeSpareSettings({ version, ...fields }) {
  const before = JSON.stringify(settingsEntry());
  take(fields, (theirs, ours) => theirs > ours);
  const isChanged = JSON.stringify(settingsEntry()) !== before;
  if (isChanged || read(SETTINGS_KEY) === null) save();
  if (isChanged) settingsChanged.send();
}

/** Write the settings to local storage, unless a later release has its own there. */
function save() {
  insist(SETTINGS_KEY, () => {
    takeStored();
    const isLater = parsed(read(SETTINGS_KEY) ?? "")?.version > VERSIONS.settings;
    return isLater || !settingsEntry() || write(SETTINGS_KEY, JSON.stringify(settingsEntry()));
  });
}

function takeStored() {
  const fields = entryIn(SETTINGS_KEY, read(SETTINGS_KEY), { 1: (entry) => entry });
  if (!fields) return;
  take(fields, (theirs, ours) => theirs >= ours);
  if (unsoundIn(fields).length) write(SETTINGS_KEY, JSON.stringify(settingsEntry()));
}

/**
 * Take the sound settings of a stored entry. An entry with no stamps is older than any with them.
 * @param {Record<string, any>} entry
 * @param {(theirs: number, ours: number) => boolean} prevails Compares two stamps of a setting.
 */
function take({ stamps: given, ...fields }, prevails) {
  for (const [key, value] of Object.entries(checked(fields))) {
    const stamp = given ? (count(given[key]) ? given[key] : 0) : 1;
    const isNewer = prevails(stamp, stamps[key] ?? 0);
    if (isNewer || key === "solved") assign({ [key]: value });
    if (isNewer && stamp) stamps[key] = stamp;
  }
}

/** @param {Partial<Settings>} changes */
function assign(changes) {
  const solved = [...new Set([...settings.solved, ...(changes.solved ?? [])])];
  Object.assign(settings, changes, { solved });
}

/**
 * Returns the sound settings among these, and sets the others aside. A language with a space in it
 * is no damage: it is how earlier releases stored "Like the browser".
 * @param {Record<string, any>} fields
 */
function checked(fields) {
  const plain = text(/\s/)(fields.language) ? { ...fields, language: "" } : fields;
  const unsound = unsoundIn(plain);
  if (unsound.length) setAside("settings:fields", JSON.stringify(Object.fromEntries(unsound)));
  return soundFields({ ...plain, solved: soundItems(plain.solved, name) }, SETTINGS_FIELDS);
}

/** Returns the name and the value of each setting that fails its check. @param {Record<string, any>} fields */
function unsoundIn(fields) {
  const sound = soundFields(fields, SETTINGS_FIELDS);
  return Object.entries(fields).filter(([key]) => !Object.hasOwn(sound, key));
}
