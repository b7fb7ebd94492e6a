/** Downloading the engine's large files, and reporting on those that the player is waiting for. */

/** @import {Asset} from "./download.js" */
/** @import {Files} from "./files.js" */

import { Backoff } from "../lib/timers.js";
import { BadResponse, Download } from "./download.js";

/**
 * How far the awaited files have come.
 * @typedef {object} Delay
 * @property {number} loaded In bytes.
 * @property {number} total In bytes, or 0 while nothing is being downloaded.
 * @property {string | number} [trouble] Why a try failed: `broken`, `spoiled` or an HTTP status.
 */

/**
 * The longest pause before a retry, for each kind of failure. A try on a broken connection costs
 * nothing, but a file that comes spoiled costs its whole size.
 */
const LONGEST_PAUSE_MS = { broken: 8000, spoiled: 600_000 };

/**
 * Downloads a set of named files, retries each until it comes, and reports their joint progress.
 */
export class Downloader {
  /**
   * The progress of each file that has been asked for, by name.
   * @type {Map<string, {loaded: number, trouble?: string | number, backoff: Backoff}>}
   */
  #states = new Map();
  /**
   * The names of the files that each unfinished piece of work needs.
   * @type {Set<string[]>}
   */
  #awaited = new Set();
  #isDelayed = true;
  #files;
  #assets;
  #onDelay;

  /**
   * @param {Files} files
   * @param {Record<string, Asset>} assets By name.
   * @param {(delay: Delay | null) => void} onDelay Called with null once nothing is awaited.
   */
  constructor(files, assets, onDelay) {
    this.#files = files;
    this.#assets = assets;
    this.#onDelay = onDelay;
  }

  /**
   * Return the named file as a response, from the cache or else downloaded. A failed download is
   * tried again without end, each time from where it broke off.
   * @param {string} name
   */
  async of(name) {
    const backoff = new Backoff(300, LONGEST_PAUSE_MS.spoiled);
    /** @type {(loaded: number, trouble?: string | number) => void} */
    const setState = (loaded, trouble) => {
      this.#states.set(name, { loaded, trouble, backoff });
      if (this.#awaitedNames.includes(name)) this.#reportDelay();
    };
    const asset = this.#assets[name];
    const download = new Download(this.#files.urlOf(asset), asset);
    while (true) {
      try {
        const response = await this.#files.get(asset, download, setState);
        setState(asset.size);
        return response;
      } catch (error) {
        const kind = error instanceof BadResponse ? "spoiled" : "broken";
        setState(download.loaded, /** @type {BadResponse} */ (error).status ?? kind);
        await backoff.pause(LONGEST_PAUSE_MS[kind]);
      }
    }
  }

  /**
   * Wait for some work, and meanwhile report the progress of the files that it needs.
   * @param {string[]} names
   * @param {Promise<unknown>} work
   */
  async awaited(names, work) {
    this.#awaited.add(names);
    if (names.some((name) => this.#states.get(name)?.loaded !== this.#assets[name].size))
      this.#reportDelay();
    await work;
    this.#awaited.delete(names);
    if (this.#isDelayed) this.#reportDelay();
  }

  /** Retry at once every download that is pausing after a failure. */
  hurry() {
    for (const { backoff } of this.#states.values()) backoff.cutShort();
  }

  get #awaitedNames() {
    return [...new Set([...this.#awaited].flat())];
  }

  /**
   * Call `onDelay` with the joint progress of the awaited files, or with null if there are none.
   * The total is 0 until a download has begun, since the files may all be in the cache.
   */
  #reportDelay() {
    const names = this.#awaitedNames;
    const states = names.flatMap((name) => this.#states.get(name) ?? []);
    this.#isDelayed = names.length > 0;
    const isFetching = names.some(
      (name) => (this.#states.get(name)?.loaded ?? Infinity) < this.#assets[name].size,
    );
    const delay = {
      loaded: states.reduce((sum, { loaded }) => sum + loaded, 0),
      total: isFetching ? names.reduce((sum, name) => sum + this.#assets[name].size, 0) : 0,
      trouble: states.find(({ trouble }) => trouble)?.trouble,
    };
    this.#onDelay(this.#isDelayed ? delay : null);
  }
}
