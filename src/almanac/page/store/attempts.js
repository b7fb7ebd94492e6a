/**
 * Saving attempts in two stores, so that neither's loss costs an open game, and no tab can undo
 * what another has done.
 *
 * Each act is written to local storage before it is shown, which tells the other tabs, and then to
 * the archive, which puts it on disk. No entry of local storage is ever changed: an act writes a
 * copy under a new key, and then removes the copies that were merged into it. So tabs may write at
 * once, hear late, or close at any moment.
 */

/** @import {Attempt} from "./formats.js" */

import { newId } from "../lib/ids.js";
import { Signal } from "../lib/signal.js";
import { hasAllDeals } from "../rules/catalogue.js";
import { addToArchive, archiveClosed, readArchive } from "./archive.js";
import { parseJsonOrNull, setAside } from "./entries.js";
import { VERSIONS } from "./formats.js";
import { addToKnown, allAttempts, findAttempt } from "./known.js";
import { resumableLines } from "./lines.js";
import { subsumes } from "./merging.js";
import { holdsGames, Reader } from "./reader.js";
import {
  emptied,
  keysStartingWith,
  queueWrite,
  read,
  removeIfUnchanged,
  runQueuedWrites,
  write,
  writeOrQueue,
  writtenElsewhere,
} from "./storage.js";
import { retryDue, retrySoon, setTrouble, troubleChanged, troubles } from "./troubles.js";

/** Local storage is small, so it holds only this many open games: the latest. */
const MOST_LOCAL_GAMES = 100;

/**
 * Sent when attempts have changed other than by a move in this tab.
 * @type {Signal}
 */
export const attemptsChanged = new Signal();

const reader = new Reader();
/** Whether entries in an earlier format must be read again once every game's deals have come. */
let isConversionDue = false;
/**
 * The attempts in local storage, by key.
 * @type {Map<string, Attempt>}
 */
const localCopies = new Map();
/**
 * The entries of local storage that are in an earlier format or needed repair, by key. Each stays
 * there until the archive has its attempt.
 * @type {Map<string, {id: string, text: string}>}
 */
const outdatedEntries = new Map();
/**
 * The ids of the attempts whose latest state the archive may lack.
 * @type {Set<string>}
 */
const unarchivedIds = new Set();
/**
 * The ids of the attempts whose latest state is in neither store.
 * @type {Set<string>}
 */
const unsavedIds = new Set();
/**
 * This tells other tabs of attempts that go straight to the archive, and so fire no storage event.
 */
const otherTabs = new BroadcastChannel("almanac attempts");

/**
 * Read the attempts from both stores, and from now on follow other tabs and mend failures. Call it
 * once.
 */
export async function loadAttempts() {
  writtenElsewhere.listen(handleOtherTabsWrite);
  otherTabs.onmessage = ({ data }) => {
    const stored = data.map((/** @type {object} */ entry) => ({ kind: "attempt", entry }));
    for (const { attempt } of reader.read(stored)) if (attempt) addToKnown(attempt);
    attemptsChanged.send();
  };
  archiveClosed.listen(() => saveAttempts(allAttempts()));
  emptied.listen(() => {
    localCopies.clear();
    saveAttempts(allAttempts());
  });
  retryDue.listen(() => (troubles.has("unread") ? syncStores() : archiveAttempts()));
  troubleChanged.listen((trouble) => {
    if (trouble === "blocked" && !troubles.has(trouble)) syncStores();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && syncStores());
  await syncStores();
}

/**
 * Read both stores, and write to each the attempts that it lacks. Local storage is read first,
 * since whatever leaves it meanwhile is in the archive by then.
 */
export async function syncStores() {
  localCopies.clear();
  outdatedEntries.clear();
  loadLocalKeys(keysStartingWith(""));
  const entries = await readArchive().catch(() => null);
  if (entries) {
    const outdatedInArchive = loadArchiveEntries(entries);
    loadLocalKeys([...outdatedEntries.keys()]); // An earlier format may refer to the archive.
    const outdated = [...outdatedInArchive, ...outdatedEntries.values()];
    // Converting a game looks up its daily deals, so it is made final only with those at hand.
    isConversionDue = outdated.length > 0 && !hasAllDeals();
    for (const { id } of localCopies.values()) unarchivedIds.add(id);
    if (!isConversionDue) for (const { id } of outdated) unarchivedIds.add(id);
    copyOpenGamesToLocal();
  }
  archiveAttempts();
  setTrouble("unread", !entries);
  attemptsChanged.send();
}

/**
 * Convert any attempts that are still in an earlier format. Call it once every game's deals have
 * come.
 */
export const finishConversion = () => isConversionDue && syncStores();

/**
 * Load the attempts that other tabs have written to local storage, without waiting for their
 * events.
 */
export function readLocal() {
  const isNew = (/** @type {string} */ key) => !localCopies.has(key) && !outdatedEntries.has(key);
  loadLocalKeys(keysStartingWith("attempt:").filter(isNew));
}

/**
 * Merge a copy of an attempt into the known one, and write the result to both stores. A write that
 * fails is retried.
 * @param {Attempt} attempt
 */
export function saveAttempt(attempt) {
  addToKnown(attempt);
  unsavedIds.add(attempt.id);
  writeOrQueue(attempt.id, () => writeLocalCopy(attempt.id));
  archiveAttempts([attempt.id]);
}

/**
 * Merge many attempts into the known ones, and write them to the archive. Only the open games, and
 * those that the archive does not take, also go to local storage.
 * @param {Attempt[]} attempts
 * @returns {Promise<number>} How many neither store took. Those are retried until one does.
 */
export async function saveAttempts(attempts) {
  attempts.forEach(addToKnown);
  const ids = [...new Set(attempts.map(({ id }) => id))];
  for (const id of ids) unsavedIds.add(id);
  await archiveAttempts(ids);
  for (const id of ids) {
    if (unsavedIds.has(id)) queueWrite(id, () => !unsavedIds.has(id) || writeLocalCopy(id));
  }
  runQueuedWrites();
  copyOpenGamesToLocal();
  attemptsChanged.send();
  return ids.filter((id) => unsavedIds.has(id)).length;
}

/**
 * Remove from local storage all attempts but the latest open ones and the one in play. Each is
 * removed only once the archive has it.
 * @param {string} idInPlay
 */
export async function pruneLocal(idInPlay) {
  const staying = new Set([idInPlay, ...latestOpenGames().map(({ id }) => id)]);
  const going = [...localCopies].filter(([, { id }]) => !staying.has(id));
  const archived = await archiveAttempts(going.map(([, { id }]) => id));
  for (const [key, { id }] of going) if (archived.has(id)) removeLocalCopy(key);
}

/** Return the open attempts that belong in local storage, the last played first. */
const latestOpenGames = () =>
  allAttempts()
    .filter(({ lines }) => resumableLines(lines).length)
    .sort((a, b) => b.order - a.order)
    .slice(0, MOST_LOCAL_GAMES);

/**
 * Write to local storage the open games that it lacks, or has only an older copy of. Stop at a
 * failure.
 */
function copyOpenGamesToLocal() {
  for (const attempt of latestOpenGames()) {
    const isThere = localCopiesOf(attempt.id).some(([, copy]) => subsumes(copy, attempt));
    if (!isThere && !writeLocalCopy(attempt.id)) return;
  }
}

/**
 * Write these attempts to the archive, with any others that it lacks. Then tell other tabs of those
 * that local storage did not take, and remove the outdated entries that the archive now replaces.
 * A failure is retried later.
 * @param {string[]} ids
 * @returns {Promise<Set<string>>} The ids of the attempts that the archive took.
 */
async function archiveAttempts(ids = []) {
  const batch = new Set([...ids, ...unarchivedIds]);
  if (!batch.size) return batch;
  const attempts = [...batch].flatMap((id) => findAttempt(id) ?? []);
  const unsaved = attempts.filter(({ id }) => unsavedIds.has(id));
  const outdated = [...outdatedEntries];
  unarchivedIds.clear();
  try {
    for (const skipped of await addToArchive(attempts, reader)) batch.delete(skipped);
  } catch {
    for (const id of batch) unarchivedIds.add(id);
    retrySoon();
    return new Set();
  }
  if (unsaved.length) otherTabs.postMessage(unsaved.map(withVersion));
  for (const attempt of unsaved) {
    const isStillLatest = findAttempt(attempt.id) === attempt;
    if (batch.has(attempt.id) && isStillLatest) unsavedIds.delete(attempt.id);
  }
  for (const [key, { id, text }] of outdated) {
    if (batch.has(id) && removeIfUnchanged(key, text)) outdatedEntries.delete(key);
  }
  if (unsaved.length) runQueuedWrites();
  return batch;
}

/**
 * Return an attempt as it is stored, with its format's version.
 * @param {Attempt} attempt
 */
const withVersion = (attempt) => ({ ...attempt, version: VERSIONS.attempt });

/**
 * Return the key and the content of each copy of an attempt in local storage.
 * @param {string} id
 */
const localCopiesOf = (id) => [...localCopies].filter(([, copy]) => copy.id === id);

/**
 * Write a known attempt to local storage under a new key, and remove its earlier copies. Return
 * whether the write worked.
 * @param {string} id
 */
function writeLocalCopy(id) {
  const attempt = /** @type {Attempt} */ (findAttempt(id));
  const key = `attempt:${newId()}`;
  if (!write(key, JSON.stringify(withVersion(attempt)))) return false;
  for (const [earlierKey] of localCopiesOf(id)) removeLocalCopy(earlierKey);
  localCopies.set(key, attempt);
  unsavedIds.delete(id);
  return true;
}

/**
 * Remove one copy of an attempt from local storage.
 * @param {string} key
 */
function removeLocalCopy(key) {
  if (write(key, null)) localCopies.delete(key);
}

/**
 * Follow another tab's change to a key of local storage. If it wrote a game, load that and send
 * `attemptsChanged`.
 * @param {{key: string, text: string | null}} change The text is null if the key was removed.
 */
function handleOtherTabsWrite({ key, text }) {
  localCopies.delete(key);
  outdatedEntries.delete(key);
  if (!loadLocalEntries([{ key, text }])) return;
  const outdated = outdatedEntries.get(key);
  if (outdated) archiveAttempts([outdated.id]);
  attemptsChanged.send();
}

/**
 * Read these keys of local storage, and add the games among them to the known attempts.
 * @param {string[]} keys
 */
const loadLocalKeys = (keys) => loadLocalEntries(keys.map((key) => ({ key, text: read(key) })));

/**
 * Add the games among these entries of local storage to the known attempts, and return whether
 * there were any. A damaged entry is set aside, and is removed if it is past repair.
 * @param {{key: string, text: string | null}[]} entries
 */
function loadLocalEntries(entries) {
  const games = entries.flatMap(({ key, text }) => {
    const [kind] = key.split(":");
    return text !== null && holdsGames(kind)
      ? { key, text, kind, entry: parseJsonOrNull(text) }
      : [];
  });
  for (const [index, { attempt, condition }] of reader.read(games).entries()) {
    const { key, text } = games[index];
    if (condition === "later") setTrouble("newer");
    if (condition === "damaged") setAside(key, text, () => attempt || removeIfUnchanged(key, text));
    if (!attempt) continue;
    addToKnown(attempt);
    if (condition === "current") localCopies.set(key, attempt);
    else outdatedEntries.set(key, { id: attempt.id, text });
  }
  return games.length > 0;
}

/**
 * Add the archive's games to the known attempts. A damaged entry is set aside, and also stays in
 * the archive.
 * @param {any[]} entries
 * @returns {{id: string}[]} The attempts that must be written again, in today's format.
 */
function loadArchiveEntries(entries) {
  const readings = reader.read(entries.map((entry) => ({ kind: "archived", entry })));
  const damaged = entries.filter((_, index) => readings[index].condition === "damaged");
  if (damaged.length) setAside("archive", JSON.stringify(damaged));
  for (const { attempt, condition } of readings) {
    if (condition === "later") setTrouble("newer");
    if (attempt) addToKnown(attempt);
  }
  const outdated = readings.filter(({ condition }) => condition !== "current");
  return outdated.flatMap(({ attempt }) => attempt ?? []);
}
