/**
 * Addresses. A server has a deal at `/four-seasons/617`, and a file host, which rewrites nothing,
 * at `four-seasons/#deal=617`. Moves and a typed deck always go in the fragment, which has room for
 * the longest game and is never sent. Each language has the same addresses beneath its code, as in
 * `/de/four-seasons`, and an address with no code is shown in the player's language.
 *
 * House rules are part of a game's name: `/four-seasons,passes=2/617`. A file host has folders for
 * the named games only, so there they go in the fragment: `four-seasons/#rules=passes=2&deal=617`.
 */

/** @import {GameRecord, Visit} from "../types.js" */

import { Signal } from "../lib/signal.js";
import { catalogue } from "../rules/catalogue.js";

const OWN_DECK = "own";
/** Stands for a deck's "..." in an address, where full stops separate the cards. */
const REST_WORD = "rest";
const PUNCTUATION = ".,;:!)]'\"’”";

/**
 * The folder that a file host has the site in.
 * @type {string | null}
 */
let folder = null;
/** What follows a folder in the address of its page. */
let page = "";

/** Return the path of the site's home page. */
const root = () => folder ?? "/";

/** Return the code of the language that a path names, or "". */
export function languageOfAddress(path = location.pathname) {
  const [code] = path.slice(root().length).split("/");
  return Object.hasOwn(catalogue.languages ?? {}, code) ? code : "";
}

/** Return the language's folder in a path, such as `de/`, or "" if it has none. */
const languagePrefix = (path = location.pathname) =>
  languageOfAddress(path) && `${languageOfAddress(path)}/`;

/**
 * Return a path without its language's folder.
 * @param {string} path
 */
export const withoutLanguage = (path) =>
  root() + path.slice(root().length + languagePrefix(path).length);

/**
 * Have addresses written and read as on a file host, with the site in this folder.
 * @param {string} path With a slash at each end.
 * @param {string} pageName What follows a folder in an address: `index.html`, or "".
 */
export function setSiteFolder(path, pageName) {
  folder = path;
  page = pageName;
}

/**
 * Sent when the address has changed: "back" if it was by Back or Forward.
 * @type {Signal<"back" | void>}
 */
export const navigated = new Signal();

/**
 * Sent when the screen must be made again, since what it shows has changed.
 * @type {Signal}
 */
export const outdated = new Signal();

addEventListener("popstate", () => navigated.send("back"));

/**
 * Add an address to the browser's history, and show its screen.
 * @param {string} address
 * @param {Visit} visit
 */
export function go(address, visit = {}) {
  history.pushState(visit, "", address);
  navigated.send();
}

/**
 * Replace the current entry of the browser's history with an address, and show its screen.
 * @param {string} address
 * @param {Visit} visit
 */
export function goInstead(address, visit = {}) {
  history.replaceState(visit, "", address);
  navigated.send();
}

/**
 * Handle a click on a link within the site with no page load, unless a modifier key is held.
 * @param {MouseEvent} event
 */
export function followLink(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(/** @type {HTMLAnchorElement} */ (event.currentTarget).href);
}

/**
 * Return the address of a record or of a game. With neither, return the home page's.
 * @param {{game?: string, deal?: string, cards?: string[], moves?: string[]}} record
 */
export function addressOf({ game, deal, cards, moves } = {}, base = root() + languagePrefix()) {
  if (!game) return base + page;
  const [standard, ...rules] = game.split(",");
  const fields = {
    rules: folder && rules.join(),
    deal: folder && deal,
    cards: cards?.join(".").replace(/\.\.\.$/, REST_WORD),
    moves: moves?.join("."),
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  const fragment = given.map((field) => field.join("=")).join("&");
  const served = [game, ...(deal || cards ? [deal ?? OWN_DECK] : [])].join("/");
  return base + (folder ? `${standard}/${page}` : served) + (fragment && `#${fragment}`);
}

/**
 * Return a record's full URL for sharing. It names no language, so it opens in the reader's.
 * @param {Parameters<typeof addressOf>[0]} record
 */
export const linkTo = (record) => location.origin + addressOf(record, root());

/**
 * Return the address of a page of the site.
 * @param {string} name That of a game, of another article, or `home`.
 * @param {string} [code] Its language, if not the address's.
 */
export const addressOfPage = (name, code) =>
  addressOf(name === "home" ? {} : { game: name }, code && `${root()}${code}/`);

/**
 * Return the record that the current address asks for, unchecked. On the home page its game is "".
 * @returns {GameRecord}
 */
export function readAddress() {
  const path = withoutLanguage(location.pathname)
    .slice(root().length)
    .replace(/index\.html$/, "");
  const only = catalogue.games?.length === 1 ? catalogue.games[0].name : "";
  const [named = only, inPath] = path
    .split("/")
    .map(percentDecoded)
    .map(withoutEndPunctuation)
    .filter(Boolean);
  const fragment = new URLSearchParams(
    withoutEndPunctuation(percentDecoded(location.hash.slice(1))).replace(/&(amp;)+|#/g, "&"),
  );
  const rules = fragment.get("rules");
  const game = named && rules ? `${named},${rules}` : named;
  const deal = fragment.get("deal") ?? inPath ?? (fragment.has("cards") ? OWN_DECK : undefined);
  const list = (/** @type {string} */ name) =>
    fragment
      .get(name)
      ?.split(/[.,\s]+/)
      .filter(Boolean);
  const moves = list("moves")?.map((move) => move.toLowerCase()) ?? [];
  return deal === OWN_DECK
    ? {
        game,
        cards: list("cards")?.map((card) => (card === REST_WORD ? "..." : card)) ?? [],
        moves,
      }
    : { game, deal, moves };
}

/**
 * Return a part of an address without the punctuation at its end, which a link often takes from the
 * sentence around it. Question marks stay, since an unknown card is `??`.
 * @param {string} part
 */
function withoutEndPunctuation(part) {
  let end = part.length;
  while (end && PUNCTUATION.includes(part[end - 1])) end--;
  return part.slice(0, end);
}

/**
 * Return a part of an address with its percent escapes decoded, or unchanged if they are malformed.
 * @param {string} part
 */
function percentDecoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
