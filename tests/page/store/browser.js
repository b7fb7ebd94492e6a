/**
 * A browser's storage and tabs, at the level of its own interfaces. As in Chromium, each tab has a
 * view of local storage that takes up another's write only when its event arrives.
 */

import { IDBFactory } from "fake-indexeddb";
import { startPage } from "./bundle.js";

/** Stands for any element: whatever is asked of it gives itself. */
const ANY_ELEMENT = new Proxy(() => {}, {
  get: (_, name) => (name === "hidden" ? false : ANY_ELEMENT),
  apply: () => ANY_ELEMENT,
});

/** Reads a Blob as UTF-8. Node has no FileReader. */
class FileReader {
  async readAsText(blob) {
    this.result = await blob.text();
    this.onload();
  }
}

/** Wait for so many turns of the event loop. */
export const ticks = async (count) => {
  for (let tick = 0; tick < count; tick++) await new Promise(setImmediate);
};

/** One device's browser, with its storage and its tabs. */
export class Browser {
  /** What local storage holds. */
  items = new Map();
  tabs = [];
  /** The name of the error that each kind of storage gives, if any. */
  fails = { writing: null, archive: null };
  /** How many times a tab has tried to set an item of local storage. */
  writes = 0;
  /** What the page sees as `navigator`. */
  navigator = {};
  #databases = new IDBFactory();
  /** How many requests and transactions of IndexedDB are under way. */
  #pending = 0;

  /**
   * `world` comes from `newWorld`. This device's clock is `skew` milliseconds ahead of the world's.
   */
  constructor(world, skew = 0) {
    this.world = world;
    this.skew = skew;
  }

  /** Open a tab at this address, and return it once its page has started. */
  async newTab(address = "/") {
    const tab = new Tab(this, address);
    this.tabs.push(tab);
    await tab.load();
    return tab;
  }

  /** Put the page's entries into local storage, by key. One that is no text becomes JSON. */
  store(entries) {
    for (const [key, entry] of Object.entries(entries))
      this.items.set(`almanac:${key}`, typeof entry === "string" ? entry : JSON.stringify(entry));
  }

  /** Return the texts of the page's entries in local storage whose keys begin with `kind`. */
  stored(kind = "") {
    return [...this.items].flatMap(([key, text]) =>
      key.startsWith(`almanac:${kind}`) ? text : [],
    );
  }

  /** Put entries straight into the archive, as an earlier release would have. */
  async archive(entries) {
    const request = this.indexedDB.open("almanac");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("attempts", { keyPath: "id" });
      for (const entry of entries) store.put(entry);
    };
    await this.settle();
  }

  /** Close every tab, do something to what is kept, and open the same tabs again. */
  async whileClosed(meanwhile) {
    await this.settle();
    for (const tab of this.tabs) tab.close();
    await this.settle();
    await meanwhile();
    for (const tab of this.tabs) await tab.load();
    await this.settle();
  }

  /** Erase every database. Call it only while every tab is closed. */
  eraseIndexedDB() {
    this.#databases = new IDBFactory();
  }

  /** An `indexedDB` that fails when it is set to, and counts the work that is under way. */
  get indexedDB() {
    const failIfSet = () => {
      if (this.fails.archive) throw new DOMException("", this.fails.archive);
    };
    const counted = (work, ...ends) => {
      this.#pending++;
      for (const end of ends) work.addEventListener(end, () => this.#pending--);
      return work;
    };
    return {
      deleteDatabase: (name) => counted(this.#databases.deleteDatabase(name), "success"),
      open: (name) => {
        failIfSet();
        const request = counted(this.#databases.open(name), "success");
        request.addEventListener("success", () => {
          const begin = request.result.transaction.bind(request.result);
          request.result.transaction = (...given) => {
            failIfSet();
            return counted(begin(...given), "complete", "abort");
          };
        });
        return request;
      },
    };
  }

  /** Wait until every event has arrived, and IndexedDB is idle. */
  async settle() {
    let rounds = 0;
    do {
      if (++rounds > 500) throw new Error("the tabs go on writing to each other");
      for (const tab of this.tabs) await tab.hear();
      await ticks(1);
    } while (this.#pending || this.tabs.some(({ inbox }) => inbox.length));
  }

  /** Make storage work again, and give the tabs time to retry. */
  async heal() {
    this.fails = { writing: null, archive: null };
    for (let round = 0; round < 2; round++) {
      await this.settle();
      for (const tab of this.tabs) tab.runTimers();
    }
    await this.settle();
  }
}

/** One tab of a Browser. Its `page` has the exports of `tab.js`. */
class Tab {
  /** The events from other tabs that have not arrived yet. */
  inbox = [];
  /** The state of the tab's entry in the browser's history. */
  state = null;
  /** What belongs to the page that is loaded now, or null while the tab is closed. */
  #document = null;

  constructor(browser, address) {
    this.browser = browser;
    this.location = new URL(address, "https://example.org");
  }

  /** Unload the page. Whatever it was still doing writes nothing more to local storage. */
  close() {
    this.#dispatch("pagehide", {});
    this.#document = null;
  }

  /** Load the page afresh at the tab's address, and wait until it has started. */
  async load() {
    this.close();
    this.inbox = [];
    const view = new Map(this.browser.items);
    this.#document = { listeners: [], timers: new Map(), view, channel: null };
    this.page = startPage(this.#globalsFor(this.#document));
    await this.page.begin(this.browser.world.catalogue);
  }

  /** Deliver the events that other tabs have sent, oldest first, up to so many. */
  async hear(most = Infinity) {
    for (const event of this.inbox.splice(0, most)) {
      if ("data" in event) this.#document?.channel.onmessage?.(event);
      else if (this.#document) {
        put(this.#document.view, event.key, event.newValue);
        this.#dispatch("storage", event);
      }
      await null;
    }
  }

  /** Fire every timer that the page has set, however long it had to run. */
  runTimers() {
    const timers = this.#document?.timers ?? new Map();
    for (const [id, callback] of [...timers]) if (timers.delete(id)) callback();
  }

  /** Call the page's listeners for an event of the window. */
  #dispatch(eventType, event) {
    for (const { type, listener, signal } of this.#document?.listeners ?? []) {
      if (type === eventType && !signal?.aborted) listener(event);
    }
  }

  /** Return the browser's interfaces, as one load of the page sees them. */
  #globalsFor(loaded) {
    const tab = this;
    const { browser } = this;
    const { world } = browser;
    const isLoaded = () => this.#document === loaded;
    const otherTabs = () => (isLoaded() ? browser.tabs.filter((other) => other !== this) : []);
    const now = () => world.now + browser.skew;
    const changeItem = (key, newValue) => {
      if (!isLoaded()) return;
      put(loaded.view, key, newValue);
      put(browser.items, key, newValue);
      for (const other of otherTabs()) other.inbox.push({ key, newValue });
    };
    const navigate = (state, _, address) => {
      this.state = state;
      this.location.href = new URL(address, this.location);
    };
    return {
      localStorage: fakeLocalStorage(loaded.view, changeItem, browser),
      indexedDB: browser.indexedDB,
      BroadcastChannel: class {
        constructor() {
          loaded.channel = this;
        }
        postMessage(data) {
          for (const other of otherTabs()) other.inbox.push({ data: structuredClone(data) });
        }
      },
      addEventListener: (type, listener, options) =>
        loaded.listeners.push({ type, listener, signal: options?.signal }),
      history: {
        get state() {
          return tab.state;
        },
        pushState: navigate,
        replaceState: navigate,
      },
      location: this.location,
      document: ANY_ELEMENT,
      FileReader,
      navigator: browser.navigator,
      setTimeout(callback) {
        loaded.timers.set(++world.lastId, callback);
        return world.lastId;
      },
      clearTimeout: (id) => loaded.timers.delete(id),
      Date: class extends Date {
        static now = now;
        constructor(...given) {
          super(...(given.length ? given : [now()]));
        }
      },
      performance: { now },
      crypto: { getRandomValues: () => [++world.lastId] },
    };
  }
}

/** Set a key of a map, or delete it if the text is null. */
function put(items, key, text) {
  if (text === null) items.delete(key);
  else items.set(key, text);
}

/**
 * Return a `localStorage` that reads from a tab's view, and writes through `change` unless it is
 * set to fail.
 */
function fakeLocalStorage(view, change, browser) {
  const methods = {
    getItem: (key) => view.get(key) ?? null,
    removeItem: (key) => view.has(key) && change(key, null),
    setItem(key, text) {
      browser.writes++;
      if (browser.fails.writing) throw new DOMException("", browser.fails.writing);
      if (view.get(key) !== text) change(key, text);
    },
  };
  return new Proxy(
    {},
    {
      get: (_, name) => (name === "length" ? view.size : methods[name]),
      ownKeys: () => [...view.keys()],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    },
  );
}
