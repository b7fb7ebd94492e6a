/** The attempts that are not in play, in IndexedDB, which has room for many thousands. */

/** @import {Attempt} from "./formats.js" */

import { IS_SOUND, VERSIONS } from "./formats.js";
import { report } from "./storage.js";

const [DATABASE, SHELF] = ["almanac", "attempts"];

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
async function shelf(mode) {
  if (!connection) {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF, { keyPath: "id" });
    connection = resultOf(request);
  }
  try {
    return (await connection).transaction(SHELF, mode, { durability: "strict" }).objectStore(SHELF);
  } catch (error) {
    connection = null; // The browser may have closed it.
    throw error;
  }
}

/** What cannot be read stays where it is. @param {any} entry @returns {entry is Attempt} */
function isUsable(entry) {
  const isSound = entry.version === VERSIONS.attempt && IS_SOUND.attempt(entry);
  if (!isSound) report(entry.version > VERSIONS.attempt ? "newer" : "damaged");
  return isSound;
}

/** @returns {Promise<Attempt[]>} */
export async function readArchive() {
  return (await resultOf((await shelf("readonly")).getAll())).filter(isUsable);
}

/**
 * Write all of these or none, each joined with what is there.
 * @param {Attempt[]} attempts No two with one id.
 * @param {(kept: Attempt, news: Attempt) => Attempt} join
 */
export async function addToArchive(attempts, join) {
  const store = await shelf("readwrite");
  const ids = new Set(await resultOf(store.getAllKeys()));
  /** @param {Attempt} attempt */
  const put = (attempt) =>
    store.put({ ...attempt, supersedes: undefined, version: VERSIONS.attempt });
  for (const news of attempts) {
    if (!ids.has(news.id)) put(news);
    else
      store.get(news.id).onsuccess = function () {
        if (this.result.version > VERSIONS.attempt) store.transaction.abort();
        else put(isUsable(this.result) ? join(this.result, news) : news);
      };
  }
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
}
