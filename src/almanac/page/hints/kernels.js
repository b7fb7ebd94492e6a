/**
 * Calling the kernels' entries `solve` and `plan`. `kernels/interface.py` describes the block of
 * memory that holds a request and its answer.
 */

/** @import {GameInfo, KernelEntry, Verdict} from "../types.js" */

import { rankOf, suitOf } from "../rules/cards.js";

/**
 * A position to search, as plain data that can be sent to a worker.
 * @typedef {object} Table
 * @property {GameInfo} game
 * @property {boolean} borrowsNetworks Whether its files are those of a game with other rules.
 * @property {boolean} wantsAnyWin Whether the first win will do, however many passes it takes.
 * @property {number} pass
 * @property {string[]} stock The next card first.
 * @property {string[]} waste
 * @property {string[][]} piles
 * @property {string[][]} foundations
 */

/**
 * What a search found.
 * @typedef {object} Found
 * @property {Verdict} verdict
 * @property {string[]} moves
 * @property {number} nodes
 * @property {number | null} chance Only `plan` gives one.
 * @property {boolean} isCutShort The search was stopped, because it was refused memory.
 */

/**
 * The unpacked network of each entry that the search may call.
 * @typedef {Partial<Record<KernelEntry, Uint8Array>>} Networks
 */

/**
 * Where the parts of a request and its answer lie in a block, and what their numbers mean.
 * @typedef {object} Layout
 * @property {number} alignment
 * @property {number} passesAt
 * @property {number} flagsAt
 * @property {number} calibrationAt
 * @property {number} positionAt
 * @property {number} requestBytes
 * @property {number} weightsAt Where the weights start in a network's file.
 * @property {number} stepNodes How many nodes take a few milliseconds.
 * @property {Record<string, number>} head The offset of each field of the head.
 * @property {[keyof GameInfo, unknown, number][]} flags A game's field, a value, and the flag that
 *   it sets.
 * @property {{searching: number, needsMemory: number}} outcomes Those that ask for another call.
 * @property {Record<string, Verdict>} verdicts By their outcomes.
 * @property {string} suits In the order of their numbers.
 * @property {number} home The number that stands for home in a move.
 * @property {number} stock The number that stands for the stock in a move.
 */

const PAGE_BYTES = 65_536;
const MOVE_BYTES = 4;
const STOP = 0;

/**
 * Return the content of a file that is in zlib's format.
 * @param {BufferSource} content
 */
export async function unpacked(content) {
  const stream = new Blob([content]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** One instance of the kernels, which runs one search at a time. */
export class Kernels {
  #layout;
  #entries;
  #memory;
  /** The memory before this address is the module's own. */
  #start;
  #block = 0;

  /**
   * @param {WebAssembly.Instance} instance
   * @param {Layout} layout
   */
  constructor({ exports }, layout) {
    this.#layout = layout;
    this.#entries = /** @type {Record<string, (block: number, nodes: number) => number>} */ (
      exports
    );
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#start = this.bytes;
  }

  /** The size of the instance's memory, which never shrinks. */
  get bytes() {
    return this.#memory.buffer.byteLength;
  }

  /**
   * Run an entry to its answer, and yield every few milliseconds.
   * Throws a RangeError if there is too little memory to answer.
   * @param {KernelEntry} entry
   * @param {Table} table
   * @param {Networks} networks
   * @returns {Generator<void, Found>}
   */
  *search(entry, table, networks) {
    const { outcomes, verdicts, stepNodes, head } = this.#layout;
    this.#writeRequest(table, networks);
    for (let nodes = stepNodes; ; yield) {
      const outcome = this.#entries[entry](this.#block, nodes);
      if (outcome in verdicts) {
        const chance = entry === "plan" ? this.#view.getFloat64(head.chance, true) : -1;
        return {
          verdict: verdicts[outcome],
          moves: this.#readLine(table.piles.length),
          nodes: this.#read("nodes"),
          chance: chance < 0 ? null : chance,
          isCutShort: nodes === STOP,
        };
      }
      if (outcome === outcomes.searching) continue;
      if (outcome !== outcomes.needsMemory)
        throw new Error(`${entry} ended with outcome ${outcome}`);
      try {
        this.#growTo(this.#block + this.#read("size"));
      } catch (error) {
        if (nodes === STOP) throw error;
        this.#write("size", this.bytes - this.#block);
        nodes = STOP;
      }
    }
  }

  /**
   * Copy the networks into memory, and write the request in a block after them.
   * @param {Table} table
   * @param {Networks} networks
   */
  #writeRequest(table, { solve, plan }) {
    const { alignment, positionAt, requestBytes, weightsAt } = this.#layout;
    const files = [...new Set([solve, plan])].filter((file) => file !== undefined);
    const addresses = new Map();
    this.#block = this.#start;
    for (const file of files) {
      addresses.set(file, this.#block);
      this.#block += alignment * Math.ceil(file.length / alignment);
    }
    this.#growTo(this.#block + requestBytes);
    const memory = new Uint8Array(this.#memory.buffer);
    for (const [file, address] of addresses) memory.set(file, address);
    const requestAt = table.game.par ? positionAt : 0;
    memory.set(files[0].subarray(requestAt, requestAt + positionAt), this.#block);
    if (table.borrowsNetworks) this.#writeHouseRules(table.game);
    memory.set(this.#bytesOf(table), this.#block + positionAt);
    this.#write("size", this.bytes - this.#block);
    this.#write("wantsAnyWin", Number(table.wantsAnyWin));
    if (plan) this.#write("weights", addresses.get(plan) + weightsAt);
    if (solve) this.#write("solverWeights", addresses.get(solve) + weightsAt);
  }

  /**
   * Change another game's request to this game's rules, and erase that game's calibration.
   * @param {GameInfo} game
   */
  #writeHouseRules(game) {
    const { passesAt, flagsAt, flags, calibrationAt, positionAt } = this.#layout;
    const flagsOn = flags.filter(([key, value]) => game[key] === value);
    const flagSum = flagsOn.reduce((sum, [, , flag]) => sum + flag, 0);
    this.#view.setUint32(passesAt, game.passes, true);
    this.#view.setUint32(flagsAt, flagSum, true);
    new Uint8Array(this.#memory.buffer, this.#block).fill(0, calibrationAt, positionAt);
  }

  /**
   * Return the position as a request holds it.
   * @param {Table} table
   */
  #bytesOf({ pass, stock, waste, piles, foundations }) {
    /** @param {string} card */
    const byteOf = (card) => 4 * rankOf(card) + this.#layout.suits.indexOf(suitOf(card));
    const places = [stock, waste, ...piles, ...foundations];
    return [pass, ...places.flatMap((cards) => [cards.length, ...cards.map(byteOf)])];
  }

  /**
   * Return the moves of the answer, in notation.
   * @param {number} piles How many the game has.
   */
  #readLine(piles) {
    const { home, stock } = this.#layout;
    const letters = { [home]: "h", [piles]: "w" };
    /** @param {number} place */
    const nameOf = (place) => letters[place] ?? place + 1;
    const line = new Uint8Array(this.#memory.buffer, this.#block + this.#read("line"));
    return Array.from({ length: this.#read("moves") }, (_, index) => {
      const [source, target, count] = line.subarray(index * MOVE_BYTES);
      if (source === stock) return "d";
      return `${nameOf(source)}-${nameOf(target)}${count > 1 ? `x${count}` : ""}`;
    });
  }

  /**
   * Grow the memory until it reaches this address. Throws a RangeError if the browser refuses.
   * @param {number} end
   */
  #growTo(end) {
    if (end > this.bytes) this.#memory.grow(Math.ceil((end - this.bytes) / PAGE_BYTES));
  }

  /** The memory from the start of the block. */
  get #view() {
    return new DataView(this.#memory.buffer, this.#block);
  }

  /**
   * Return a whole number from the block's head.
   * @param {string} field
   */
  #read(field) {
    return this.#view.getUint32(this.#layout.head[field], true);
  }

  /**
   * Set a whole number in the block's head.
   * @param {string} field
   * @param {number} value
   */
  #write(field, value) {
    this.#view.setUint32(this.#layout.head[field], value, true);
  }
}
