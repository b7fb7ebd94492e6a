/**
 * Keeping attempts, so that no tab can undo what another has done.
 *
 * One that is played is written to local storage, since that is done before the move is shown, and
 * other tabs hear of it. No entry there is ever changed: each act writes a copy under a new key, and
 * then removes the copies that were merged into it. Later the attempt goes to the archive in the
 * same way. So tabs may write at once, hear late, or close at any moment.
 */

/** @import {Attempt} from "./formats.js" */

import { newId } from "../lib/ids.js";
import { Signal } from "../lib/signal.js";
import { addToArchive, archiveClosed, readArchive } from "./archive.js";
import { entryIn } from "./entries.js";
import { isAttempt, VERSIONS } from "./formats.js";
import { allAttempts, findAttempt, learn } from "./known.js";
import * as legacy from "./legacy/versions-1-and-2.js";
import {
  catchUp,
  emptied,
  enqueue,
  insist,
  isWaiting,
  keys,
  read,
  write,
  writtenElsewhere,
} from "./storage.js";
import { report, retryDue, retrySoon, troubleChanged, troubles } from "./troubles.js";

/** Sent when another tab, or an import, has changed some. @type {Signal} */
export const attemptsChanged = new Signal();

/** By the first word of a key, and by version. @type {Record<string, Record<number, (entry: any) => Attempt | false>>} */
const READERS = {
  result: { 1: (entry) => legacy.isResult(entry) && legacy.fromResult(entry) },
  save: {
    1: (entry) =>
      legacy.isSave(entry) && legacy.fromSave(entry, findAttempt(legacy.resultId(entry))?.lostAt),
  },
  real: { 1: (entry) => legacy.isRealGame(entry) && legacy.fromRealGame(entry) },
  attempt: {
    2: (entry) => legacy.isAttempt2(entry) && legacy.fromAttempt2(entry),
    3: (entry) => isAttempt(entry) && entry,
  },
};

/** The keys of local storage that have been merged into each attempt. @type {Map<string, Set<string>>} */
const copies = new Map();
/** Those that neither local storage nor the archive has taken as they now are. @type {Set<string>} */
const unkept = new Set();
/** It tells other tabs of what goes straight to the archive. */
const tabs = new BroadcastChannel("almanac attempts");

export async function loadAttempts() {
  writtenElsewhere.listen(({ key, text }) => take(key, text) && attemptsChanged.send());
  tabs.onmessage = ({ data }) => {
    data.forEach(learn);
    attemptsChanged.send();
  };
  for (const erased of [archiveClosed, emptied]) erased.listen(() => keepAll(allAttempts()));
  retryDue.listen(() => {
    if (troubles.has("unread")) refresh();
    if (unkept.size) archive([...unkept]).catch(retrySoon);
  });
  troubleChanged.listen((trouble) => trouble === "blocked" && !troubles.has(trouble) && refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  await refresh();
}

/** Read all that is kept. Local storage comes first, since what leaves it is in the archive by then. */
export async function refresh() {
  for (const kind of Object.keys(READERS)) readLocal(kind);
  const archived = await readArchive().catch(() => null);
  archived?.forEach(learn);
  report("unread", !archived);
  attemptsChanged.send();
}

/** Take in what other tabs have written up to this instant. */
export function readLocal(kind = "attempt") {
  const seen = new Set([...copies.values()].flatMap((each) => [...each]));
  for (const key of keys(`${kind}:`)) if (!seen.has(key)) take(key, read(key));
}

/** Merge what the player has just done into what is kept. @param {Attempt} news */
export function keepAttempt(news) {
  learn(news);
  unkept.add(news.id);
  insist(news.id, () => writeCopy(news.id));
  if (isWaiting(news.id)) archive([news.id]).catch(retrySoon);
}

/** Merge in many at once. Gives how many nothing would take, which are then tried again and again. @param {Attempt[]} attempts */
export async function keepAll(attempts) {
  attempts.forEach(learn);
  const ids = [...new Set(attempts.map(({ id }) => id))];
  for (const id of ids) unkept.add(id);
  await archive(ids).catch(() => {
    for (const id of ids) enqueue(id, () => !unkept.has(id) || writeCopy(id));
    catchUp();
  });
  attemptsChanged.send();
  return ids.filter((id) => unkept.has(id)).length;
}

/** Move to the archive those that need not be at hand. @param {(attempt: Attempt) => boolean} isDone */
export function shelve(isDone) {
  const ids = [...copies.keys()].filter((id) => isDone(/** @type {Attempt} */ (findAttempt(id))));
  return archive(ids).catch(() => {}); // They are safe where they are.
}

/** @param {string[]} ids */
async function archive(ids) {
  if (!ids.length) return;
  const attempts = ids.flatMap((id) => findAttempt(id) ?? []);
  const merged = ids.map((id) => [...(copies.get(id) ?? [])]);
  const unheard = attempts.filter(({ id }) => unkept.has(id));
  await addToArchive(attempts);
  if (unheard.length) tabs.postMessage(unheard);
  for (const [index, attempt] of attempts.entries()) {
    if (findAttempt(attempt.id) === attempt) unkept.delete(attempt.id);
    remove(attempt.id, merged[index]);
  }
  catchUp();
}

/** @param {string} id */
function writeCopy(id) {
  const [key, merged] = [`attempt:${newId()}`, [...(copies.get(id) ?? [])]];
  if (!write(key, JSON.stringify({ ...findAttempt(id), version: VERSIONS.attempt }))) return false;
  unkept.delete(id);
  noteCopy(id, key);
  remove(id, merged);
  return true;
}

/** @param {string} id @param {string} key */
const noteCopy = (id, key) => copies.set(id, (copies.get(id) ?? new Set()).add(key));

/** @param {string} id @param {string[]} merged */
function remove(id, merged) {
  for (const key of merged) if (write(key, null)) copies.get(id)?.delete(key);
  if (!copies.get(id)?.size) copies.delete(id);
}

/**
 * An entry of an earlier release is written again in today's form. Results stay as they are, for
 * any tab of the first release that is still open.
 * @param {string} key
 * @param {string | null} text
 */
function take(key, text) {
  const [kind] = key.split(":");
  if (text === null) for (const each of copies.values()) each.delete(key);
  const attempt = Object.hasOwn(READERS, kind) && entryIn(key, text, READERS[kind]);
  if (!attempt) return false;
  learn(attempt);
  if (kind !== "result") noteCopy(attempt.id, key);
  if (kind !== "result" && JSON.parse(text ?? "").version < VERSIONS.attempt) keepAttempt(attempt);
  return true;
}
