/** The player's settings, the same in every tab. */

/** @import {Settings} from "./formats.js" */

import { Signal } from "../lib/signal.js";
import { entryIn, parsed } from "./entries.js";
import { isSettings, VERSIONS } from "./formats.js";
import { emptied, insist, read, write, writtenElsewhere } from "./storage.js";

const KEY = "settings:all";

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

/** The changes that storage has yet to take. @type {Partial<Settings>} */
let unwritten = {};

emptied.listen(() => changeSettings({}));
writtenElsewhere.listen(({ key }) => key === KEY && loadSettings());

export function loadSettings() {
  takeStored();
  settingsChanged.send();
}

/** They go on top of what is stored now. What has been solved only ever grows. @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(unwritten, changes);
  insist(KEY, () => {
    takeStored();
    const isLater = parsed(read(KEY) ?? "")?.version > VERSIONS.settings;
    const text = JSON.stringify({ ...settings, version: VERSIONS.settings });
    if (isLater) return true;
    if (!write(KEY, text)) return false;
    unwritten = {};
    return true;
  });
  settingsChanged.send();
}

function takeStored() {
  /** @type {Partial<Settings> | null} */
  const stored = entryIn(KEY, read(KEY), { 1: (entry) => isSettings(entry) && entry });
  const solved = new Set([settings, stored, unwritten].flatMap((each) => each?.solved ?? []));
  Object.assign(settings, stored, unwritten, { solved: [...solved] });
}

/** Take another browser's choices, but only where none has been made here. @param {Settings} theirs */
export function mergeSettings(theirs) {
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(USUAL));
  const open = names.filter((name) => name in theirs && settings[name] === USUAL[name]);
  const solved = theirs.solved ?? [];
  changeSettings({ ...Object.fromEntries(open.map((name) => [name, theirs[name]])), solved });
}
