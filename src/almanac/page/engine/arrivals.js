/** The engine's large files on their way, and what the player is told of those that are awaited. */

/** @import {Asset} from "./download.js" */
/** @import {Files} from "./files.js" */

/** @typedef {{loaded: number, total: number, trouble?: string | number}} Delay */

import { Backoff } from "../lib/patience.js";
import { Download, Spoiled } from "./download.js";

/** A try on a dead line costs nothing, but a file that comes spoiled costs its whole size. */
const LONGEST_PAUSE_MS = { broken: 8000, spoiled: 600_000 };

export class Arrivals {
  /** @type {Map<string, {loaded: number, trouble?: string | number, backoff: Backoff}>} */
  #states = new Map();
  /** @type {Set<string[]>} */
  #awaited = new Set();
  #isDelayed = true;
  #files;
  #assets;
  #tell;

  /**
   * @param {Files} files
   * @param {Record<string, Asset>} assets By name.
   * @param {(delay: Delay | null) => void} tell
   */
  constructor(files, assets, tell) {
    this.#files = files;
    this.#assets = assets;
    this.#tell = tell;
  }

  /** It is tried until it comes, each time from where it broke off. @param {string} name */
  async of(name) {
    const backoff = new Backoff(300, LONGEST_PAUSE_MS.spoiled);
    /** @param {number} loaded @param {string | number} [trouble] */
    const note = (loaded, trouble) => {
      this.#states.set(name, { loaded, trouble, backoff });
      if (this.#awaitedNames.includes(name)) this.#report();
    };
    const asset = this.#assets[name];
    const download = new Download(this.#files.urlOf(asset), asset);
    for (;;) {
      try {
        const response = await this.#files.get(asset, download, note);
        note(asset.size);
        return response;
      } catch (error) {
        const isSpoiled = error instanceof Spoiled;
        note(download.loaded, isSpoiled ? (error.status ?? "spoiled") : "broken");
        await backoff.pause(LONGEST_PAUSE_MS[isSpoiled ? "spoiled" : "broken"]);
      }
    }
  }

  /** Tell of these files until the work that needs them is done. @param {string[]} names @param {Promise<unknown>} work */
  async awaited(names, work) {
    this.#awaited.add(names);
    if (names.some((name) => this.#states.get(name)?.loaded !== this.#assets[name].size))
      this.#report();
    await work;
    this.#awaited.delete(names);
    if (this.#isDelayed) this.#report();
  }

  /** Try now whatever is waiting to be tried again. */
  hurry() {
    for (const { backoff } of this.#states.values()) backoff.cutShort();
  }

  get #awaitedNames() {
    return [...new Set([...this.#awaited].flat())];
  }

  /** It says nothing of sizes until a download has begun, since the files may all be at hand. */
  #report() {
    const names = this.#awaitedNames;
    const states = names.flatMap((name) => this.#states.get(name) ?? []);
    this.#isDelayed = names.length > 0;
    const isFetching = names.some(
      (name) => (this.#states.get(name)?.loaded ?? NaN) < this.#assets[name].size,
    );
    const delay = {
      loaded: states.reduce((sum, { loaded }) => sum + loaded, 0),
      total: isFetching ? names.reduce((sum, name) => sum + this.#assets[name].size, 0) : 0,
      trouble: states.find(({ trouble }) => trouble)?.trouble,
    };
    this.#tell(this.#isDelayed ? delay : null);
  }
}
