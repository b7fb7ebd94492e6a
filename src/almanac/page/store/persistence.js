/** Whether the browser may erase what is stored, and asking it not to. */

import { readNote, writeNote } from "./storage.js";

/** Thirty days. Firefox puts the question to the player, who should not be pestered. */
const BETWEEN_REQUESTS_MS = 30 * 86_400_000;

/** Return whether the browser has agreed not to erase the site's storage of its own accord. */
export const isPersistent = async () =>
  Boolean(await navigator.storage?.persisted?.().catch(() => false));

/** Ask the browser to make the site's storage persistent, ignoring its answer. */
const requestPersistence = () => navigator.storage?.persist?.().catch(() => {});

/**
 * Ask the browser to make the site's storage persistent, unless it was asked in the last thirty
 * days.
 */
export function askToPersist() {
  if (Date.now() - Number(readNote("asked")) < BETWEEN_REQUESTS_MS) return;
  writeNote("asked", String(Date.now()));
  requestPersistence();
}

// A browser that refuses persistence to a page may grant it to an installed app.
addEventListener("appinstalled", requestPersistence);
