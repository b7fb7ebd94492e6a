/** Whether the browser may erase what is kept, and asking it not to. */

import { readNote, writeNote } from "./storage.js";

/** Firefox puts the question to the player, who should not be pestered. */
const DAYS_BETWEEN_ASKING = 30;

export const isPersistent = async () =>
  Boolean(await navigator.storage?.persisted?.().catch(() => false));

/** For when there is something to lose. */
export function askToPersist() {
  if (Date.now() - Number(readNote("asked")) < DAYS_BETWEEN_ASKING * 86_400_000) return;
  writeNote("asked", String(Date.now()));
  navigator.storage?.persist?.().catch(() => {});
}

// Browsers that refuse a mere page grant it to an app.
addEventListener("appinstalled", () => navigator.storage?.persist?.().catch(() => {}));
