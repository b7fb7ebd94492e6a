/** Fetching the page's own small files. */

import { t } from "./language.js";
import { Backoff } from "./timers.js";

const TRIES = 4;
const TIMEOUT_MS = 10_000;

/**
 * Return whether an HTTP status means that the host has no such file. S3 says that with 403.
 * @param {number} status
 */
export const meansAbsent = (status) => [403, 404, 410].includes(status);

/**
 * Fetch a file and return its text. Throw an error for the player to read if four tries fail.
 * @param {string | URL} address
 */
export async function fetchText(address) {
  const backoff = new Backoff(300, 2000);
  for (let tries = 0; tries < TRIES; tries++) {
    if (tries) await backoff.pause();
    const text = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) })
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (text !== null) return text;
  }
  throw new Error(t("one of the page’s files did not arrive"));
}
