/** Reading all that the browser keeps, before anything is shown. */

import { pause } from "../lib/timers.js";
import { loadAttempts } from "./attempts.js";
import { recoverSettings } from "./legacy/settings.js";
import { maintainSpareSettings } from "./spare-settings.js";

/** The table waits no longer than this for a slow IndexedDB. */
const LONGEST_WAIT_MS = 4000;

/**
 * Load the attempts and the spare settings. Resolve when that is done, or sooner if IndexedDB is
 * slow.
 */
export function loadStore() {
  const loaded = Promise.all([loadAttempts(), maintainSpareSettings().then(recoverSettings)]);
  return Promise.race([loaded, pause(LONGEST_WAIT_MS)]);
}
