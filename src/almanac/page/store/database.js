/** A small promise wrapper for IndexedDB. */

import { Signal } from "../lib/signal.js";

/** A database never opens while another tab holds up its deletion, so the wait has a limit. */
const OPEN_TIMEOUT_MS = 4000;

/**
 * Return a promise of a request's result, which rejects with the request's error.
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Return a promise that resolves once the store's transaction is on disk, and rejects if it aborts.
 * @param {IDBObjectStore} store
 */
export const committed = ({ transaction }) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/**
 * An IndexedDB database with one object store. It is opened on first use, and again if it is
 * closed.
 */
export class Database {
  /**
   * Sent when the browser has closed the database, as it does before erasing it.
   * @type {Signal}
   */
  closed = new Signal();
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #name;
  #storeName;

  /**
   * @param {string} name
   * @param {string} storeName The object store, whose entries are keyed by their `id`.
   */
  constructor(name, storeName) {
    this.#name = name;
    this.#storeName = storeName;
  }

  /**
   * Begin a transaction with strict durability, and return its object store. Reject if the database
   * does not open in time.
   * @param {IDBTransactionMode} mode
   */
  async begin(mode) {
    this.#connection ??= this.#connect();
    let timer = 0;
    /** @type {Promise<undefined>} */
    const overdue = new Promise((resolve) => {
      timer = setTimeout(resolve, OPEN_TIMEOUT_MS);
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

  /** Open the database, creating it if need be, and return the connection. */
  async #connect() {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(this.#storeName, { keyPath: "id" });
    const database = await resultOf(request);
    const disconnect = () => {
      database.close();
      this.#connection = null;
      this.closed.send();
    };
    database.onclose = disconnect;
    database.onversionchange = disconnect;
    return database;
  }
}
