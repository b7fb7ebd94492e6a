/** The page's own small files. */

import { t } from "./language.js";
import { Backoff } from "./patience.js";

const [TRIES, PATIENCE_MS] = [4, 10_000];

/** Whether a host's status says that it has no such file. S3 says that with 403. @param {number} status */
export const meansAbsent = (status) => [403, 404, 410].includes(status);

/** @param {string | URL} address */
export async function fetchText(address) {
  const backoff = new Backoff(300, 2000);
  for (let tries = 0; tries < TRIES; tries++) {
    if (tries) await backoff.pause();
    const text = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (text !== null) return text;
  }
  throw new Error(t("one of the page’s files did not arrive"));
}
