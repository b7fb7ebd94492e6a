/**
 * Keeping attempts in two stores, so that neither's loss costs an open game, and no tab can undo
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
import { parsed, setAside } from "./entries.js";
import { VERSIONS } from "./formats.js";
import { allAttempts, findAttempt, learn } from "./known.js";
import { resumableLines } from "./lines.js";
import { holdsAll } from "./merging.js";
import { holdsGames, Reader } from "./reader.js";
import {
  catchUp,
  emptied,
  enqueue,
  insist,
  keys,
  read,
  write,
  writtenElsewhere,
} from "./storage.js";
import { report, retryDue, retrySoon, troubleChanged, troubles } from "./troubles.js";

/** Local storage is small, so it has only so many of the open games: the latest. */
const MOST_IN_BOTH = 100;

/** Sent when another tab, or an import, has changed some. @type {Signal} */
export const attemptsChanged = new Signal();

const reader = new Reader();
let isConversionDue = false;
/** The copies in local storage, by key. @type {Map<string, Attempt>} */
const copies = new Map();
/** Its entries in an earlier form, or repaired, by key. Each stays until the archive has it. @type {Map<string, {id: string, text: string}>} */
const outdated = new Map();
/** The ids of the attempts that the archive may lack as they now are. @type {Set<string>} */
const unarchived = new Set();
/** Of those that neither store has taken as they now are. @type {Set<string>} */
const unkept = new Set();
/** It tells other tabs of what goes straight to the archive. */
const tabs = new BroadcastChannel("almanac attempts");

export async function loadAttempts() {
  writtenElsewhere.listen(hearEntry);
  tabs.onmessage = ({ data }) => {
    const stored = data.map((/** @type {object} */ entry) => ({ kind: "attempt", entry }));
    for (const { attempt } of reader.read(stored)) if (attempt) learn(attempt);
    attemptsChanged.send();
  };
  archiveClosed.listen(() => keepAll(allAttempts()));
  emptied.listen(() => {
    copies.clear();
    keepAll(allAttempts());
  });
  retryDue.listen(() => (troubles.has("unread") ? refresh() : archive()));
  troubleChanged.listen((trouble) => trouble === "blocked" && !troubles.has(trouble) && refresh());
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  await refresh();
}

/** Read both stores, and give each what it lacks. Local storage comes first, since what leaves it is in the archive by then. */
export async function refresh() {
  copies.clear();
  outdated.clear();
  takeLocal(keys(""));
  const entries = await readArchive().catch(() => null);
  if (entries) {
    const earlier = takeArchived(entries);
    takeLocal([...outdated.keys()]); // An earlier form may refer to what the archive has.
    for (const entry of outdated.values()) earlier.push(entry);
    // Converting a game looks up its daily deals, so it is made final only with those at hand.
    isConversionDue = earlier.length > 0 && !hasAllDeals();
    for (const { id } of [...copies.values(), ...(isConversionDue ? [] : earlier)])
      unarchived.add(id);
    copyOpenGames();
  }
  archive();
  report("unread", !entries);
  attemptsChanged.send();
}

/** Convert whatever was left in an earlier form, now that every game's deals have been loaded. */
export const finishConversion = () => isConversionDue && refresh();

/** Take in what other tabs have written up to this instant. */
export function readLocal() {
  takeLocal(keys("attempt:").filter((key) => !copies.has(key) && !outdated.has(key)));
}

/** Merge what the player has just done into what is kept. @param {Attempt} news */
export function keepAttempt(news) {
  learn(news);
  unkept.add(news.id);
  insist(news.id, () => writeCopy(news.id));
  archive([news.id]);
}

/**
 * Merge in many at once.
 * @param {Attempt[]} attempts
 * @returns {Promise<number>} How many neither store would take. Those are tried again and again.
 */
export async function keepAll(attempts) {
  attempts.forEach(learn);
  const ids = [...new Set(attempts.map(({ id }) => id))];
  for (const id of ids) unkept.add(id);
  await archive(ids);
  for (const id of ids) if (unkept.has(id)) enqueue(id, () => !unkept.has(id) || writeCopy(id));
  catchUp();
  copyOpenGames();
  attemptsChanged.send();
  return ids.filter((id) => unkept.has(id)).length;
}

/** Remove from local storage the games that the archive alone is to keep. @param {string} idInPlay That one stays. */
export async function pruneLocal(idInPlay) {
  const staying = new Set([idInPlay, ...latestOpenGames().map(({ id }) => id)]);
  const going = [...copies].filter(([, { id }]) => !staying.has(id));
  const archived = await archive(going.map(([, { id }]) => id));
  for (const [key, { id }] of going) if (archived.has(id)) removeCopy(key);
}

const latestOpenGames = () =>
  allAttempts()
    .filter(({ lines }) => resumableLines(lines).length)
    .sort((a, b) => b.order - a.order)
    .slice(0, MOST_IN_BOTH);

/** Write to local storage the open games that it lacks, or has only an older copy of. */
function copyOpenGames() {
  for (const attempt of latestOpenGames()) {
    const isThere = copiesOf(attempt.id).some(([, copy]) => holdsAll(copy, attempt));
    if (!isThere && !writeCopy(attempt.id)) return;
  }
}

/**
 * Write these attempts to the archive, with any others that it lacks. A failure is tried again.
 * @param {string[]} ids
 * @returns {Promise<Set<string>>} The ids of those that it took.
 */
async function archive(ids = []) {
  const wanted = new Set([...ids, ...unarchived]);
  if (!wanted.size) return wanted;
  const attempts = [...wanted].flatMap((id) => findAttempt(id) ?? []);
  const unheard = attempts.filter(({ id }) => unkept.has(id));
  const replaced = [...outdated];
  unarchived.clear();
  try {
    for (const id of await addToArchive(attempts, reader)) wanted.delete(id);
  } catch {
    for (const id of wanted) unarchived.add(id);
    retrySoon();
    return new Set();
  }
  if (unheard.length) tabs.postMessage(unheard.map(entryOf));
  for (const attempt of unheard)
    if (wanted.has(attempt.id) && findAttempt(attempt.id) === attempt) unkept.delete(attempt.id);
  for (const [key, { id, text }] of replaced)
    if (wanted.has(id) && read(key) === text && write(key, null)) outdated.delete(key);
  if (unheard.length) catchUp();
  return wanted;
}

/** @param {Attempt} attempt */
const entryOf = (attempt) => ({ ...attempt, version: VERSIONS.attempt });

/** @param {string} id */
const copiesOf = (id) => [...copies].filter(([, copy]) => copy.id === id);

/** Write an attempt to local storage, in place of its earlier copies. Returns whether that worked. @param {string} id */
function writeCopy(id) {
  const attempt = /** @type {Attempt} */ (findAttempt(id));
  const key = `attempt:${newId()}`;
  if (!write(key, JSON.stringify(entryOf(attempt)))) return false;
  for (const [earlier] of copiesOf(id)) removeCopy(earlier);
  copies.set(key, attempt);
  unkept.delete(id);
  return true;
}

/** @param {string} key */
function removeCopy(key) {
  if (write(key, null)) copies.delete(key);
}

/** @param {{key: string, text: string | null}} change What another tab has written or removed. */
function hearEntry({ key, text }) {
  copies.delete(key);
  outdated.delete(key);
  if (!takeEntries([{ key, text }])) return;
  const old = outdated.get(key);
  if (old) archive([old.id]);
  attemptsChanged.send();
}

/** @param {string[]} wanted Keys of local storage. */
const takeLocal = (wanted) => takeEntries(wanted.map((key) => ({ key, text: read(key) })));

/** Learn the games among entries of local storage. Returns whether there were any. @param {{key: string, text: string | null}[]} entries */
function takeEntries(entries) {
  const games = entries.flatMap(({ key, text }) => {
    const [kind] = key.split(":");
    return text !== null && holdsGames(kind) ? { key, text, kind, entry: parsed(text) } : [];
  });
  for (const [index, { attempt, condition }] of reader.read(games).entries()) {
    const { key, text } = games[index];
    if (condition === "later") report("newer");
    if (condition === "damaged")
      setAside(key, text, () => attempt || (read(key) === text && write(key, null)));
    if (!attempt) continue;
    learn(attempt);
    if (condition === "current") copies.set(key, attempt);
    else outdated.set(key, { id: attempt.id, text });
  }
  return games.length > 0;
}

/**
 * Learn the archive's games. An entry that is past repair is set aside, and also stays where it is.
 * @param {any[]} entries
 * @returns {{id: string}[]} Those that are to be written again, in today's form.
 */
function takeArchived(entries) {
  const readings = reader.read(entries.map((entry) => ({ kind: "archived", entry })));
  const damaged = entries.filter((_, index) => readings[index].condition === "damaged");
  if (damaged.length) setAside("archive", JSON.stringify(damaged));
  for (const { attempt, condition } of readings) {
    if (condition === "later") report("newer");
    if (attempt) learn(attempt);
  }
  return readings.flatMap(({ attempt, condition }) => (condition !== "current" && attempt) || []);
}
