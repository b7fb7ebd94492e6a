/** Connecting the static site's page to its two workers. Neither starts until it is asked something. */

/** @import {KernelFiles} from "../types.js" */

import { cacheName } from "../lib/caches.js";
import { savesData } from "../lib/save-data.js";
import { connection, hintConnection, Refused } from "./connection.js";
import { connect } from "./questions.js";
import { EngineWorker } from "./worker.js";

/** @typedef {{hints: KernelFiles & {script: string}, python: string}} Engines `python` is its worker's script. */

/** @param {URL} root The site's folder. @param {string} edition @param {Engines} engines */
export function connectToSite(root, edition, engines) {
  const script = new URL(engines.python, root);
  const python = new EngineWorker(script, (delay) => connection.setDelay(delay));
  connection.setDelay({});
  connect(async (question, request, asking) => {
    const mayFetch = !(asking?.isUnbidden && savesData());
    if (!(mayFetch || python.isStarted || (await self.caches?.match(script))))
      throw new Refused("not-kept"); // Nobody asked, so nobody is told.
    return python.ask(question, { ...request, mayFetch }, asking);
  });
  const files = { ...engines.hints, root, cacheName: cacheName(root, edition) };
  hintConnection.findFiles = async () => files;
}
