/** An IndexedDB database with one object store, whose writes are on disk when they complete. */

import { Signal } from "../lib/signal.js";

/** A database never opens while another tab holds up its deletion. */
const PATIENCE_MS = 4000;

/** @template Value @param {IDBRequest<Value>} request @returns {Promise<Value>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Resolves once the store's transaction is on disk. @param {IDBObjectStore} store */
export const committed = ({ transaction }) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class Database {
  /** Sent when the browser has closed the database, as it does before erasing it. @type {Signal} */
  closed = new Signal();
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #name;
  #storeName;

  /** @param {string} name @param {string} storeName Its entries are keyed by their `id`. */
  constructor(name, storeName) {
    this.#name = name;
    this.#storeName = storeName;
  }

  /**
   * Begin a transaction, and return its object store. Rejects if the database does not open in time.
   * @param {IDBTransactionMode} mode
   */
  async begin(mode) {
    this.#connection ??= this.#connect();
    let timer = 0;
    /** @type {Promise<undefined>} */
    const overdue = new Promise((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS);
    });
    try {
      const database = await Promise.race([this.#connection, overdue]);
      const transaction = database?.transaction(this.#storeName, mode, { durability: "strict" });
      if (transaction) return transaction.objectStore(this.#storeName);
    } catch (error) {
      this.#connection = null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
    throw new Error(`the database ${this.#name} does not answer`);
  }

  async #connect() {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(this.#storeName, { keyPath: "id" });
    const database = await resultOf(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#connection = null;
      this.closed.send();
    };
    return database;
  }
}
