/** The attempts that are not in play, in IndexedDB, which has room for many thousands. */

/** @import {Attempt} from "./formats.js" */

import { committed, Database, resultOf } from "./database.js";
import { setAside } from "./entries.js";
import { isAttempt, VERSIONS } from "./formats.js";
import { fromAttempt2, isAttempt2 } from "./legacy/versions-1-and-2.js";
import { merged } from "./merging.js";
import { report } from "./troubles.js";

const database = new Database("almanac", "attempts");

/** Sent when the browser has closed the archive, as it does before erasing it. */
export const archiveClosed = database.closed;

/** What cannot be read is set aside, and also stays where it is. @param {any} entry @returns {Attempt | null} */
function attemptIn(entry) {
  const { version, ...fields } = entry;
  if (version === VERSIONS.attempt && isAttempt(fields)) return fields;
  if (version === 2 && isAttempt2(fields)) return fromAttempt2(fields, true);
  if (version > VERSIONS.attempt) report("newer");
  else setAside(`archive:${entry.id}`, JSON.stringify(entry));
  return null;
}

export async function readArchive() {
  const entries = await resultOf((await database.begin("readonly")).getAll());
  return entries.flatMap((entry) => attemptIn(entry) ?? []);
}

/** Write all of these or none, each merged with what is there. @param {Attempt[]} attempts No two with one id. */
export async function addToArchive(attempts) {
  const store = await database.begin("readwrite");
  const { transaction } = store;
  const ids = new Set(await resultOf(store.getAllKeys()));
  /** @param {Attempt} attempt */
  const put = (attempt) => store.put({ ...attempt, version: VERSIONS.attempt });
  for (const news of attempts) {
    if (!ids.has(news.id)) put(news);
    else
      store.get(news.id).onsuccess = function () {
        if (this.result.version > VERSIONS.attempt) transaction.abort();
        else put(merged(attemptIn(this.result) ?? news, news));
      };
  }
  await committed(store);
}
