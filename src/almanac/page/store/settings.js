/** The player's settings, the same in every tab. */

/** @import {Settings} from "./formats.js" */

import { Signal } from "../lib/signal.js";
import { keep, load } from "./entries.js";
import { writtenElsewhere } from "./storage.js";

/** @type {Settings} */
const USUAL = {
  theme: "system",
  fourColours: false,
  leftHanded: false,
  automatic: true,
  tapPlays: true,
  wholeRuns: true,
  letterKeys: true,
  fairHints: false,
  liveStatus: false,
  tutor: false,
  solved: [],
  dealKind: "any",
};

export const settings = { ...USUAL };

/** @type {Signal} */
export const settingsChanged = new Signal();

writtenElsewhere.listen((key) => key.startsWith("settings:") && loadSettings());

export function loadSettings() {
  Object.assign(settings, load("settings", "all"));
  settingsChanged.send();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  keep("settings", "all", Object.assign(settings, changes));
  settingsChanged.send();
}

/** Take another browser's choices, but only where none has been made here. @param {Settings} theirs */
export function mergeSettings(theirs) {
  const names = /** @type {(keyof Settings)[]} */ (Object.keys(USUAL));
  const open = names.filter((name) => name in theirs && settings[name] === USUAL[name]);
  const solved = [...new Set([...settings.solved, ...(theirs.solved ?? [])])];
  changeSettings({ ...Object.fromEntries(open.map((name) => [name, theirs[name]])), solved });
}
