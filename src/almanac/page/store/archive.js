/** The attempts that are not in play, in IndexedDB, which has room for many thousands. */

/** @import {Attempt} from "./formats.js" */

import { Signal } from "../lib/signal.js";
import { setAside } from "./entries.js";
import { isAttempt, VERSIONS } from "./formats.js";
import { fromAttempt2, isAttempt2 } from "./legacy.js";
import { merged } from "./merging.js";
import { report } from "./troubles.js";

const [DATABASE, SHELF] = ["almanac", "attempts"];
/** It never opens while another tab holds up its deletion. */
const PATIENCE_MS = 4000;

/** Sent when the browser has closed it, as it does before erasing it. @type {Signal} */
export const archiveClosed = new Signal();

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(SHELF, { keyPath: "id" });
  const database = await resultOf(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
    archiveClosed.send();
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function shelf(mode) {
  connection ??= connect();
  let timer = 0;
  const overdue = new Promise((resolve) => {
    timer = setTimeout(resolve, PATIENCE_MS);
  });
  try {
    const database = await Promise.race([connection, overdue]);
    if (database)
      return /** @type {IDBDatabase} */ (database)
        .transaction(SHELF, mode, { durability: "strict" })
        .objectStore(SHELF);
  } catch (error) {
    connection = null;
    throw error;
  } finally {
    clearTimeout(timer);
  }
  throw new Error("the archive does not answer");
}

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
  const entries = await resultOf((await shelf("readonly")).getAll());
  return entries.flatMap((entry) => attemptIn(entry) ?? []);
}

/** Write all of these or none, each merged with what is there. @param {Attempt[]} attempts No two with one id. */
export async function addToArchive(attempts) {
  const store = await shelf("readwrite");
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
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
