/** Reading all that the browser keeps, before anything is shown. */

import { pause } from "../lib/patience.js";
import { loadAttempts } from "./attempts.js";
import { giveBackSettings } from "./legacy/settings.js";
import { keepSpareSettings } from "./spare-settings.js";

/** The table waits no longer than this for a slow IndexedDB. */
const LONGEST_WAIT_MS = 4000;

export function loadStore() {
  const loaded = Promise.all([loadAttempts(), keepSpareSettings().then(giveBackSettings)]);
  return Promise.race([loaded, pause(LONGEST_WAIT_MS)]);
}
