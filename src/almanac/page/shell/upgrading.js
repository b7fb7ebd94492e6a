/** Taking up the host's new build, when a file of this one can no longer be had. */

/** @import {Commands} from "../types.js" */

import { troubles } from "../store/troubles.js";
import { publishedEdition } from "./host.js";
import { offlineWorkers } from "./workers.js";

/** The build for which this page has already been reloaded, so that it cannot reload for ever. */
const reloadedFor = history.state?.reloadedFor;
/** What the player last asked for, and the signal that withdraws it. @type {{command: keyof Commands, withdrawn: AbortSignal} | null} */
let request = null;

/** Note a command that a reload would have to carry out again. @param {keyof Commands} command @param {AbortSignal} withdrawn */
export function noteRequest(command, withdrawn) {
  request = { command, withdrawn };
}

/**
 * Reload the page for the host's build, when a file that it needs cannot be had.
 * @param {URL} root
 * @param {string | null} edition This page's build, if reloading for that same one would not help.
 */
export async function takeUpBuild(root, edition) {
  const published = await publishedEdition(root);
  const isUnsaved = troubles.has("unread") && (troubles.has("full") || troubles.has("blocked"));
  if (!published || published === edition || published === reloadedFor || isUnsaved) return;
  if (!(await isWorkerUpToDate())) return;
  const resume = request?.withdrawn.aborted ? undefined : request?.command;
  history.replaceState({ ...history.state, reloadedFor: published, resume }, "");
  location.reload();
}

/** Have the host's service worker take over, since the old one would serve the old page again. */
async function isWorkerUpToDate() {
  if (!offlineWorkers?.controller) return true;
  const registration = await (await offlineWorkers.ready).update().catch(() => null);
  const next = registration?.installing ?? registration?.waiting;
  while (next && next.state !== "activated" && next.state !== "redundant") {
    if (next.state === "installed") next.postMessage("take over");
    await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
  }
  return Boolean(registration) && next?.state !== "redundant";
}

/** So that no upgrade deletes this build's files while the page is open. @param {string} name */
export function holdBuild(name) {
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}
