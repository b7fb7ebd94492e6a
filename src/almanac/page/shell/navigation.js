/**
 * Addresses. A server has a deal at `/four-seasons/617`, and a file host, which rewrites nothing, at
 * `four-seasons/#deal=617`. Moves and a typed deck always go in the fragment, which has room for the
 * longest game and is never sent. Each language has the same beneath its code, `/de/four-seasons`,
 * and an address with no code follows the player.
 */

/** @import {GameRecord, Visit} from "../types.js" */

import { Signal } from "../lib/signal.js";
import { catalogue } from "../rules/catalogue.js";

const OWN_DECK = "own";
/** For "...", since full stops part the cards. */
const THE_REST = "rest";
const PUNCTUATION = ".,;:!)]'\"’”";

/** The folder that a file host has the site in. @type {string | null} */
let folder = null;
/** What follows a folder in the address of its page. */
let page = "";

const root = () => folder ?? "/";

/** Returns the code of the language that an address names, or "". */
export function languageOfAddress(path = location.pathname) {
  const [code] = path.slice(root().length).split("/");
  return Object.hasOwn(catalogue.languages ?? {}, code) ? code : "";
}

/** Returns what follows the root in an address: its language's folder, or nothing. */
const prefix = (path = location.pathname) =>
  languageOfAddress(path) && `${languageOfAddress(path)}/`;

/** @param {string} path */
export const withoutLanguage = (path) => root() + path.slice(root().length + prefix(path).length);

/** @param {string} path With a slash at each end. @param {string} pageName */
export function liveIn(path, pageName) {
  [folder, page] = [path, pageName];
}

/** Sent when the address has changed: "back" if it was by Back or Forward. @type {Signal<"back" | void>} */
export const navigated = new Signal();

/** Sent when the screen must be made again, since what it shows has changed. @type {Signal} */
export const outdated = new Signal();

addEventListener("popstate", () => navigated.send("back"));

/** @param {string} address @param {Visit} visit */
export function go(address, visit = {}) {
  history.pushState(visit, "", address);
  navigated.send();
}

/** Go somewhere that Back should not return from. @param {string} address @param {Visit} visit */
export function goInstead(address, visit = {}) {
  history.replaceState(visit, "", address);
  navigated.send();
}

/** A click handler for links within the page. @param {MouseEvent} event */
export function follow(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(/** @type {HTMLAnchorElement} */ (event.currentTarget).href);
}

/**
 * The address of a record, of a game, or else of the home page.
 * @param {{game?: string, deal?: string, cards?: string[], moves?: string[]}} record
 */
export function addressOf({ game, deal, cards, moves } = {}, base = root() + prefix()) {
  if (!game) return base + page;
  const fields = {
    deal: folder && deal,
    cards: cards?.join(".").replace(/\.\.\.$/, THE_REST),
    moves: moves?.join("."),
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  const fragment = given.map((field) => field.join("=")).join("&");
  const served = [game, ...(deal || cards ? [deal ?? OWN_DECK] : [])].join("/");
  return base + (folder ? `${game}/${page}` : served) + (fragment && `#${fragment}`);
}

/** For sharing: it opens in the language of whoever follows it. @param {Parameters<typeof addressOf>[0]} record */
export const linkTo = (record) => location.origin + addressOf(record, root());

/** @param {string} name That of a game, of another article, or `home`. @param {string} [code] Its language, if not the address's. */
export const addressOfPage = (name, code) =>
  addressOf(name === "home" ? {} : { game: name }, code && `${root()}${code}/`);

/** What the address asks for, unchecked. @returns {GameRecord} */
export function readAddress() {
  const path = withoutLanguage(location.pathname)
    .slice(root().length)
    .replace(/index\.html$/, "");
  const only = catalogue.games?.length === 1 ? catalogue.games[0].name : "";
  const [game = only, inPath] = path.split("/").map(decoded).map(unpunctuated).filter(Boolean);
  const fragment = new URLSearchParams(
    unpunctuated(decoded(location.hash.slice(1))).replace(/&(amp;)+|#/g, "&"),
  );
  const deal = fragment.get("deal") ?? inPath ?? (fragment.has("cards") ? OWN_DECK : undefined);
  const list = (/** @type {string} */ name) =>
    fragment
      .get(name)
      ?.split(/[.,\s]+/)
      .filter(Boolean);
  const moves = list("moves")?.map((move) => move.toLowerCase()) ?? [];
  return deal === OWN_DECK
    ? { game, cards: list("cards")?.map((card) => (card === THE_REST ? "..." : card)) ?? [], moves }
    : { game, deal, moves };
}

/** A link in a sentence often takes the sentence's last marks with it. An unknown card is `??`. @param {string} part */
function unpunctuated(part) {
  let end = part.length;
  while (end && PUNCTUATION.includes(part[end - 1])) end--;
  return part.slice(0, end);
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
