/** A second copy of the settings, in IndexedDB, for when local storage is erased or written late. */

import { committed, Database, resultOf } from "./database.js";
import { VERSIONS } from "./formats.js";
import { settingsChanged, settingsEntry, takeSpareSettings } from "./settings.js";
import { retryDue, retrySoon } from "./troubles.js";

const ID = "all";
const database = new Database("almanac-settings", "settings");
let hasFailed = false;

/** Bring the two copies level, now and after every change. */
export function keepSpareSettings() {
  settingsChanged.listen(level);
  database.closed.listen(level);
  retryDue.listen(() => hasFailed && level());
  return level();
}

async function level() {
  hasFailed = false;
  try {
    const store = await database.begin("readwrite");
    const { id, ...spare } = (await resultOf(store.get(ID))) ?? {};
    if (spare.version > VERSIONS.settings) return;
    if (id) takeSpareSettings(spare);
    const entry = settingsEntry();
    if (!entry || JSON.stringify(entry) === JSON.stringify(spare)) return;
    store.put({ id: ID, ...entry });
    await committed(store);
  } catch {
    hasFailed = true;
    retrySoon();
  }
}
