/** Connecting the static site's page to its two workers. Neither starts until it is asked something. */

/** @import {EngineWorker} from "./worker.js" */
/** @import {KernelFiles} from "../types.js" */

import { cacheName } from "../lib/caches.js";
import { savesData } from "../lib/save-data.js";
import { connection, hintConnection, Refused } from "./connection.js";
import { connect } from "./questions.js";

/** @typedef {{hints: KernelFiles & {script: string}, python: string}} Engines `python` is its worker's script. */

/**
 * @param {URL} root The site's folder.
 * @param {string} edition
 * @param {() => Promise<{EngineWorker: typeof EngineWorker, engines: Engines}>} load The first move does without these.
 */
export function connectToSite(root, edition, load) {
  /** @type {EngineWorker | undefined} */
  let python;
  connection.setDelay({});
  connect(async (question, request, asking) => {
    const { EngineWorker, engines } = await load();
    const script = new URL(engines.python, root);
    python ??= new EngineWorker(script, (delay) => connection.setDelay(delay));
    const mayFetch = !(asking?.isUnbidden && savesData());
    if (!(mayFetch || python.isStarted || (await self.caches?.match(script))))
      throw new Refused("not-kept"); // Nobody asked, so nobody is told.
    return python.ask(question, { ...request, mayFetch }, asking);
  });
  hintConnection.findFiles = async () => {
    const { engines } = await load();
    return { ...engines.hints, root, cacheName: cacheName(root, edition) };
  };
}
