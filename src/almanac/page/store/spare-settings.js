/**
 * A second copy of the settings, in IndexedDB, for when local storage is erased or written late.
 */

import { committed, Database, resultOf } from "./database.js";
import { VERSIONS } from "./formats.js";
import { applySpareSettings, settingsChanged, settingsEntry } from "./settings.js";
import { retryDue, retrySoon } from "./troubles.js";

const ID = "all";
const database = new Database("almanac-settings", "settings");
let hasFailed = false;

/**
 * Sync the spare copy with the settings, now and after every change. Resolve after the first sync.
 */
export function maintainSpareSettings() {
  settingsChanged.listen(syncSpareSettings);
  database.closed.listen(syncSpareSettings);
  retryDue.listen(() => hasFailed && syncSpareSettings());
  return syncSpareSettings();
}

/**
 * Apply whatever is newer in the spare copy, and then write the settings to it if it differs. A
 * later release's copy is left alone. A failure is retried later.
 */
async function syncSpareSettings() {
  hasFailed = false;
  try {
    const store = await database.begin("readwrite");
    const { id, ...spare } = (await resultOf(store.get(ID))) ?? {};
    if (spare.version > VERSIONS.settings) return;
    if (id) applySpareSettings(spare);
    const entry = settingsEntry();
    if (!entry || JSON.stringify(entry) === JSON.stringify(spare)) return;
    store.put({ id: ID, ...entry });
    await committed(store);
  } catch {
    hasFailed = true;
    retrySoon();
  }
}
