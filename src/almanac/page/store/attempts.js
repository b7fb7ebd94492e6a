/**
 * Every attempt that this browser knows of.
 *
 * One that is played is written to local storage, since that is done before the move is shown, and
 * other tabs hear of it. Later it goes to the archive. It is only ever removed from one place after
 * it is safe in the next, and copies can always be merged, so a tab may close at any moment.
 */

/** @import {Attempt} from "./formats.js" */

import { pause } from "../lib/patience.js";
import { Signal } from "../lib/signal.js";
import { addToArchive, readArchive } from "./archive.js";
import { keep, load, loadAll, remove } from "./entries.js";
import { dealKey } from "./formats.js";
import { fromResult, fromSave } from "./legacy.js";
import { merged, without } from "./merging.js";
import { keys, read, writtenElsewhere } from "./storage.js";

/** An archive that does not answer holds up the page no longer than this. */
const ARCHIVE_PATIENCE_MS = 4000;

/** Sent when another tab, or an import, has changed some. @type {Signal} */
export const attemptsChanged = new Signal();

/** @type {Map<string, Attempt>} */
const archived = new Map();
/** Those in local storage. @type {Map<string, Attempt>} */
const recent = new Map();
/** The two together: by game, by deal, and by id. @type {Map<string, Map<string, Map<string, Attempt>>>} */
const known = new Map();
const imports = new BroadcastChannel("almanac imports");

export async function loadAttempts() {
  const reading = takeArchive();
  for (const result of loadAll("result")) takeArchived(fromResult(result));
  for (const attempt of loadAll("attempt")) takeRecent(attempt);
  for (const key of keys("save:")) takeOver(key);
  writtenElsewhere.listen(hear);
  imports.onmessage = () => takeArchive().then(() => attemptsChanged.send());
  if (!(await Promise.race([reading.then(() => true), pause(ARCHIVE_PATIENCE_MS)]))) {
    reading.then(() => attemptsChanged.send());
  }
}

/** @param {{game: string, deal?: string, cards?: string[]}} deal */
export const attemptsAt = (deal) => [...(known.get(deal.game)?.get(dealKey(deal))?.values() ?? [])];

/** The attempts at each deal that has any. @param {string} game */
export const dealsOf = (game) =>
  Array.from(known.get(game)?.values() ?? [], (deal) => [...deal.values()]);

export const allAttempts = () => [...known.keys()].flatMap(dealsOf).flat();

/** As it stands this instant, whatever another tab may have done. @param {string} id */
export function findAttempt(id) {
  const stored = load("attempt", id);
  const shelved = !stored && joined(id);
  if (stored) takeRecent(stored);
  else if (shelved && recent.delete(id)) archived.set(id, shelved);
  return joined(id);
}

/**
 * Merge news of an attempt into what is kept. Says whether it will outlast the tab.
 * @param {Attempt} news
 * @param {string[]} replaced The turns of lines that the player has moved on from.
 */
export function keepAttempt(news, replaced = []) {
  const before = without(findAttempt(news.id) ?? news, replaced);
  const supersedes = archived.get(news.id)?.lines.map((line) => line.turns);
  const attempt = { ...merged(before, news), supersedes };
  takeRecent(attempt);
  return keep("attempt", news.id, attempt);
}

/** Forget one that holds nothing. @param {Attempt} attempt */
export function discard(attempt) {
  remove("attempt", attempt.id);
  recent.delete(attempt.id);
  known.get(attempt.game)?.get(dealKey(attempt))?.delete(attempt.id);
}

/** Merge in another browser's attempts: all of them, or if there is no room, none. @param {Attempt[]} attempts */
export async function addAttempts(attempts) {
  /** @type {Map<string, Attempt>} */
  const byId = new Map();
  for (const each of attempts) byId.set(each.id, merged(byId.get(each.id) ?? each, each));
  const news = [...byId.values()];
  await addToArchive(news, merged).then(
    () => news.forEach(takeArchived),
    (error) => {
      if (error?.name === "QuotaExceededError") throw new Error("this browser’s storage is full");
      for (const attempt of news) keepAttempt(attempt);
    },
  );
  for (const attempt of news) if (recent.has(attempt.id)) keepAttempt(attempt);
  imports.postMessage(null);
  attemptsChanged.send();
}

/** Move to the archive those that need not be at hand. @param {(attempt: Attempt) => boolean} isDone */
export async function shelve(isDone) {
  const done = [...recent.values()].filter(isDone);
  const texts = done.map(({ id }) => read(`attempt:${id}`));
  try {
    if (done.length) await addToArchive(done, overlaid);
  } catch {
    return; // They are safe where they are.
  }
  for (const [index, { id }] of done.entries()) {
    if (read(`attempt:${id}`) !== texts[index]) continue;
    remove("attempt", id);
    findAttempt(id);
  }
}

async function takeArchive() {
  for (const attempt of await readArchive().catch(() => [])) takeArchived(attempt);
}

/** @param {Attempt} attempt */
function takeArchived(attempt) {
  const before = archived.get(attempt.id);
  archived.set(attempt.id, before ? merged(before, attempt) : attempt);
  index(attempt.id);
}

/** @param {Attempt} attempt */
function takeRecent(attempt) {
  recent.set(attempt.id, attempt);
  index(attempt.id);
}

/** A save of version 1 becomes an attempt. Results stay as they are, for any old tab. @param {string} key */
function takeOver(key) {
  const save = load("save", key.slice("save:".length));
  if (save && keepAttempt(fromSave(save, load("result", dealKey(save))))) remove("save", save.id);
}

/** @param {string} key */
function hear(key) {
  const [kind, id] = [key.slice(0, key.indexOf(":")), key.slice(key.indexOf(":") + 1)];
  const result = kind === "result" && load(kind, id);
  if (result) takeArchived(fromResult(result));
  else if (kind === "save") takeOver(key);
  else if (kind === "attempt") findAttempt(id);
  else return;
  attemptsChanged.send();
}

/** @param {Attempt} older @param {Attempt} newer */
const overlaid = (older, newer) => merged(without(older, newer.supersedes ?? []), newer);

/** @param {string} id @returns {Attempt | undefined} */
function joined(id) {
  const [older, newer] = [archived.get(id), recent.get(id)];
  return older && newer ? overlaid(older, newer) : (older ?? newer);
}

/** @param {string} id */
function index(id) {
  const attempt = /** @type {Attempt} */ (joined(id));
  const deals = known.get(attempt.game) ?? new Map();
  const deal = deals.get(dealKey(attempt)) ?? new Map();
  known.set(attempt.game, deals.set(dealKey(attempt), deal.set(id, attempt)));
}
