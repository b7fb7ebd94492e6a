/** Recovering the settings that earlier releases set aside whole, for the sake of one bad field. */

import { Signal } from "../../lib/signal.js";
import { allSetAside, parseJsonOrNull, removeSetAside } from "../entries.js";
import { VERSIONS } from "../formats.js";
import { mergeSettings, SETTINGS_KEY } from "../settings.js";

/**
 * Sent when settings that were set aside have been recovered.
 * @type {Signal}
 */
export const settingsRecovered = new Signal();

/**
 * Merge in the settings that were set aside whole, the latest first, and delete those copies. What
 * the player has chosen since then stays.
 */
export function recoverSettings() {
  const entries = Object.entries(allSetAside())
    .filter(([key]) => key.startsWith(`aside:${SETTINGS_KEY}:`))
    .filter(([, text]) => parseJsonOrNull(text)?.version === VERSIONS.settings)
    .sort(([one], [other]) => (one < other ? 1 : -1));
  for (const [key, text] of entries) {
    if (mergeSettings(parseJsonOrNull(text))) removeSetAside(key);
  }
  if (entries.length) settingsRecovered.send();
}
