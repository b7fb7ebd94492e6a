/**
 * A browser's storage and tabs, at the level of its own interfaces. As in Chromium, each tab has a
 * view of local storage that takes up another's write only when its event arrives.
 */

import { IDBFactory } from "fake-indexeddb";
import { startPage } from "./bundle.js";

/** Stands for any element: whatever is asked of it gives itself. */
const NOTHING = new Proxy(() => {}, {
  get: (_, name) => (name === "hidden" ? false : NOTHING),
  apply: () => NOTHING,
});

export const ticks = async (count) => {
  for (let tick = 0; tick < count; tick++) await new Promise(setImmediate);
};

export class Browser {
  items = new Map();
  tabs = [];
  /** The name of the error that each kind of storage gives, if any. */
  fails = { writing: null, archive: null };
  writes = 0;
  #databases = new IDBFactory();
  #open = 0;

  /** @param world Its clock, its source of names, and the catalogue. */
  constructor(world, skew = 0) {
    this.world = world;
    this.skew = skew;
  }

  async newTab(address = "/") {
    const tab = new Tab(this, address);
    this.tabs.push(tab);
    await tab.load();
    return tab;
  }

  /** Put entries straight into the archive, as an earlier release would have. */
  async archive(entries) {
    const request = this.indexedDB.open("almanac");
    request.onupgradeneeded = () => {
      const shelf = request.result.createObjectStore("attempts", { keyPath: "id" });
      for (const entry of entries) shelf.put(entry);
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

  /** Only while every tab is closed. */
  eraseIndexedDB() {
    this.#databases = new IDBFactory();
  }

  get indexedDB() {
    const check = () => {
      if (this.fails.archive) throw new DOMException("", this.fails.archive);
    };
    const watched = (work, ...ends) => {
      this.#open++;
      for (const end of ends) work.addEventListener(end, () => this.#open--);
      return work;
    };
    return {
      deleteDatabase: (name) => watched(this.#databases.deleteDatabase(name), "success"),
      open: (name) => {
        check();
        const request = watched(this.#databases.open(name), "success");
        request.addEventListener("success", () => {
          const begin = request.result.transaction.bind(request.result);
          request.result.transaction = (...given) => {
            check();
            return watched(begin(...given), "complete", "abort");
          };
        });
        return request;
      },
    };
  }

  /** Until every event has arrived, and the archive is idle. */
  async settle() {
    let rounds = 0;
    do {
      if (++rounds > 500) throw new Error("the tabs go on writing to each other");
      for (const tab of this.tabs) await tab.hear();
      await ticks(1);
    } while (this.#open || this.tabs.some(({ inbox }) => inbox.length));
  }

  /** Storage works again, and the tabs have had time to notice. */
  async heal() {
    this.fails = { writing: null, archive: null };
    for (let round = 0; round < 2; round++) {
      await this.settle();
      for (const tab of this.tabs) tab.runTimers();
    }
    await this.settle();
  }
}

class Tab {
  constructor(browser, address) {
    this.browser = browser;
    this.location = new URL(address, "https://example.org");
    this.state = null;
  }

  /** Whatever the page was doing writes nothing more to local storage. */
  close() {
    this.send?.("pagehide", {});
    Object.assign(this, { life: null, send() {}, runTimers() {}, channel: {} });
  }

  async load() {
    this.close();
    const [{ browser }, life] = [this, {}];
    const [listeners, timers, view] = [[], new Map(), new Map(browser.items)];
    Object.assign(this, { life, inbox: [], view, channel: null });
    this.send = (type, event) => {
      for (const [heard, listener, signal] of listeners) {
        if (heard === type && !signal?.aborted) listener(event);
      }
    };
    this.runTimers = () => {
      for (const [id, act] of [...timers]) if (timers.delete(id)) act();
    };
    const others = () => (this.life === life ? browser.tabs.filter((tab) => tab !== this) : []);
    const change = (key, newValue) => {
      if (this.life !== life) return;
      for (const items of [view, browser.items]) put(items, key, newValue);
      for (const tab of others()) tab.inbox.push({ key, newValue });
    };
    const navigate = (state, _, address) => {
      this.state = state;
      this.location.href = new URL(address, this.location);
    };
    const [tab, now] = [this, () => browser.world.now + browser.skew];
    this.page = startPage({
      localStorage: storageOf(view, change, browser),
      indexedDB: browser.indexedDB,
      BroadcastChannel: class {
        constructor() {
          tab.channel = this;
        }
        postMessage(data) {
          for (const other of others()) other.inbox.push({ data: structuredClone(data) });
        }
      },
      addEventListener: (type, listener, options) =>
        listeners.push([type, listener, options?.signal]),
      history: {
        get state() {
          return tab.state;
        },
        pushState: navigate,
        replaceState: navigate,
      },
      location: this.location,
      document: NOTHING,
      navigator: {},
      setTimeout: (act) => timers.set(++browser.world.names, act) && browser.world.names,
      clearTimeout: (id) => timers.delete(id),
      Date: class extends Date {
        static now = now;
        constructor(...given) {
          super(...(given.length ? given : [now()]));
        }
      },
      performance: { now },
      crypto: { getRandomValues: () => [++browser.world.names] },
    });
    await this.page.begin(browser.world.catalogue);
  }

  async hear(most = Infinity) {
    for (const event of this.inbox.splice(0, most)) {
      if ("data" in event) this.channel.onmessage?.(event);
      else {
        put(this.view, event.key, event.newValue);
        this.send("storage", event);
      }
      await null;
    }
  }
}

function put(items, key, text) {
  if (text === null) items.delete(key);
  else items.set(key, text);
}

function storageOf(view, change, browser) {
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
