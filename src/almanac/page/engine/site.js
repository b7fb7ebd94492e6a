/** Connecting the static site's page to its two workers. */

/** @import {EngineWorker} from "./worker.js" */
/** @import {KernelFiles} from "../types.js" */

import { cacheName } from "../lib/caches.js";
import { savesData } from "../lib/save-data.js";
import { connection, hintConnection, Refused } from "./connection.js";
import { connect } from "./questions.js";

/**
 * @typedef {object} Engines
 * @property {KernelFiles & {script: string}} hints The files of the hints' worker.
 * @property {string} python The script of Python's worker.
 */

/**
 * Send the page's questions to Python's worker, and tell the hints where their files are. Neither
 * worker starts until it is asked something.
 * @param {URL} root The site's folder.
 * @param {string} edition The build's identifier.
 * @param {() => Promise<{EngineWorker: typeof EngineWorker, engines: Engines}>} load Loads the
 *   workers' client and their list of files, which the first move does not need.
 */
export function connectToSite(root, edition, load) {
  /** @type {EngineWorker | undefined} */
  let python;
  connection.setDelay({});
  connect(async (question, request, options) => {
    const { EngineWorker, engines } = await load();
    const script = new URL(engines.python, root);
    python ??= new EngineWorker(script, (delay) => connection.setDelay(delay));
    const mayFetch = !(options?.isBackground && savesData());
    const canStart = mayFetch || python.isStarted || (await self.caches?.match(script));
    if (!canStart) throw new Refused("not-kept"); // The player did not ask, and is not told.
    return python.ask(question, { ...request, mayFetch }, options);
  });
  hintConnection.findFiles = async () => {
    const { engines } = await load();
    return { ...engines.hints, root, cacheName: cacheName(root, edition) };
  };
}
