/**
 * Sending searches to the hints' worker. The page fetches the kernels and the networks, so that
 * they download while the worker's script does.
 */

/** @import {Delay} from "../engine/connection.js" */
/** @import {Position} from "../rules/position.js" */
/** @import {GameInfo, HintFiles, KernelEntry} from "../types.js" */
/** @import {Found} from "./kernels.js" */

import { hintConnection } from "../engine/connection.js";
import { Downloader } from "../engine/downloader.js";
import { Files } from "../engine/files.js";
import { describeDelay, EngineWorker } from "../engine/worker.js";
import { catalogue } from "../rules/catalogue.js";
import { WASTE } from "../rules/moves.js";

const KERNELS = "kernels.bin";

/** @type {Searcher | undefined} */
let searcher;

/**
 * Call an entry of the kernels, once its files have come.
 * @param {KernelEntry} entry
 * @param {Position} position
 * @param {AbortSignal} signal
 * @param {boolean} wantsAnyWin Whether the first win will do, however many passes it takes.
 * @returns {Promise<Found>}
 */
export async function search(entry, position, signal, wantsAnyWin = false) {
  const files = await hintConnection.findFiles();
  signal.throwIfAborted();
  searcher ??= new Searcher(files);
  return searcher.search(entry, position, signal, wantsAnyWin);
}

/** Downloads the files that a search needs, and hands them to the worker with the position. */
class Searcher {
  /** The content of each file, by its name. @type {Map<string, Promise<ArrayBuffer>>} */
  #contents = new Map();
  /** @type {{files: Delay | null, worker: Delay | null}} */
  #delays = { files: null, worker: null };
  #files;
  #downloader;
  #worker;

  /** @param {HintFiles} files */
  constructor(files) {
    const { root, cacheName, assets, script } = files;
    this.#files = files;
    this.#downloader = new Downloader(new Files(root, cacheName), assets, (delay) =>
      this.#noteDelay("files", describeDelay(delay)),
    );
    this.#worker = new EngineWorker(new URL(script, root), (delay) =>
      this.#noteDelay("worker", delay?.trouble ? delay : null),
    );
  }

  /**
   * Fetch the kernels and the networks, and return the worker's answer.
   * @param {KernelEntry} entry
   * @param {Position} position
   * @param {AbortSignal} signal
   * @param {boolean} wantsAnyWin
   */
  async search(entry, position, signal, wantsAnyWin) {
    const { layout, networks } = this.#files;
    const uses = networksFor(entry, position);
    const names = uses.map((use) => networks[lenderOf(position.game)][use]);
    this.#worker.start();
    const [kernels, ...weights] = await this.#fetch([KERNELS, ...names], signal);
    const byUse = Object.fromEntries(uses.map((use, index) => [use, weights[index]]));
    const request = { table: tableOf(position, wantsAnyWin), layout, kernels, networks: byUse };
    return this.#worker.ask(entry, request, { signal });
  }

  /**
   * Return the named files, and show their progress while they come.
   * The downloads go on if the signal aborts, but are no longer shown.
   * @param {string[]} names
   * @param {AbortSignal} signal
   */
  async #fetch(names, signal) {
    const fetching = Promise.all(
      names.map(async (name) => ({ name, content: await this.#contentOf(name) })),
    );
    const ended = new AbortController();
    const dropped = new Promise((resolve) =>
      signal.addEventListener("abort", resolve, { signal: ended.signal }),
    );
    this.#downloader.hurry();
    await this.#downloader.awaited(names, Promise.race([fetching, dropped]));
    ended.abort();
    signal.throwIfAborted();
    return fetching;
  }

  /**
   * Return a file's content, which is downloaded only once.
   * @param {string} name
   */
  #contentOf(name) {
    const content =
      this.#contents.get(name) ?? this.#downloader.of(name).then((file) => file.arrayBuffer());
    this.#contents.set(name, content);
    return content;
  }

  /**
   * Record the delay of the files or of the worker. If both have one, the files' is shown.
   * @param {"files" | "worker"} cause
   * @param {Delay | null} delay
   */
  #noteDelay(cause, delay) {
    this.#delays[cause] = delay;
    hintConnection.setDelay(this.#delays.files ?? this.#delays.worker);
  }
}

/**
 * Return the name of the game whose networks this one plays with. House rules borrow the nearest.
 * @param {GameInfo} game
 */
export function lenderOf({ name, standard, family, runs }) {
  if (name === standard) return name;
  const nearest = catalogue.games.find((game) => game.family === family && game.runs === runs);
  return nearest?.name ?? standard;
}

/**
 * Return the entries whose networks a search reads.
 * The fair player calls on the solver only once at most one card is unseen.
 * @param {KernelEntry} entry
 * @param {Position} position
 * @returns {KernelEntry[]}
 */
export const networksFor = (entry, position) =>
  entry === "plan" && position.unseen <= 1 ? ["plan", "solve"] : [entry];

/**
 * Return the position as the plain data that the worker takes.
 * @param {Position} position
 * @param {boolean} wantsAnyWin
 */
export const tableOf = ({ game, pass, stock, cards, piles, foundations }, wantsAnyWin) => ({
  game,
  borrowsNetworks: lenderOf(game) !== game.name,
  wantsAnyWin,
  pass,
  stock,
  waste: cards[WASTE] ?? [],
  piles: piles.map((id) => cards[id]),
  foundations: foundations.map((id) => cards[id]),
});
