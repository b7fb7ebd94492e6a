/** Reloading into the host's new build, when a file of this one can no longer be fetched. */

/** @import {Commands} from "../types.js" */

import { troubles } from "../store/troubles.js";
import { publishedEdition } from "./host.js";
import { serviceWorkers } from "./workers.js";

/** The build for which this page has already been reloaded, so that it cannot reload for ever. */
const reloadedFor = history.state?.reloadedFor;
/**
 * What the player last asked for, and the signal that withdraws it.
 * @type {{command: keyof Commands, withdrawn: AbortSignal} | null}
 */
let request = null;

/**
 * Remember the player's latest command, so that it is run again after a reload into a new build.
 * @param {keyof Commands} command
 * @param {AbortSignal} withdrawn
 */
export function noteRequest(command, withdrawn) {
  request = { command, withdrawn };
}

/**
 * Reload the page if the host has a build that it has not yet been reloaded for. It is not reloaded
 * if that would lose a game that could not be saved.
 * @param {URL} root
 * @param {string | null} edition This page's build, or null to reload even if the host still has
 *   the same one.
 */
export async function reloadIntoNewBuild(root, edition) {
  const published = await publishedEdition(root);
  const isUnsaved = troubles.has("unread") && (troubles.has("full") || troubles.has("blocked"));
  if (!published || published === edition || published === reloadedFor || isUnsaved) return;
  if (!(await updateWorker())) return;
  const resume = request?.withdrawn.aborted ? undefined : request?.command;
  history.replaceState({ ...history.state, reloadedFor: published, resume }, "");
  location.reload();
}

/**
 * Have the host's newest service worker take over, and return whether it did. The old one would
 * serve the old page again.
 */
async function updateWorker() {
  if (!serviceWorkers?.controller) return true;
  const registration = await (await serviceWorkers.ready).update().catch(() => null);
  const next = registration?.installing ?? registration?.waiting;
  while (next && next.state !== "activated" && next.state !== "redundant") {
    if (next.state === "installed") next.postMessage("take over");
    await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
  }
  return Boolean(registration) && next?.state !== "redundant";
}

/**
 * Hold a lock on this build's cache while the page is open, so that no upgrade deletes its files.
 * @param {string} name
 */
export function lockBuild(name) {
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}
