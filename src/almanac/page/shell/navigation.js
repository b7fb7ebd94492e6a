/**
 * Addresses. A deal is `/four-seasons/617`; moves and a typed deck go in the fragment, which has
 * room for the longest game and is never sent to the server.
 */

/** @import {GameRecord, Visit} from "../types.js" */

import { Signal } from "../lib/signal.js";

const OWN_DECK = "own";

/** @type {Signal} */
export const navigated = new Signal();

addEventListener("popstate", () => navigated.send());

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

/** @param {{game: string, deal?: string, cards?: string[], moves?: string[]}} record */
export function addressOf({ game, deal, cards, moves }) {
  const lists = Object.entries({ cards, moves }).filter(([, list]) => list?.length);
  const fragment = lists.map(([name, list]) => `${name}=${list?.join(".")}`).join("&");
  return `/${game}/${deal ?? OWN_DECK}${fragment && `#${fragment}`}`;
}

/** What the address asks for, unchecked. @returns {GameRecord} */
export function readAddress() {
  const [game = "", deal] = location.pathname.split("/").filter(Boolean).map(decoded);
  const fragment = new URLSearchParams(location.hash.slice(1));
  const list = (/** @type {string} */ name) =>
    fragment
      .get(name)
      ?.split(/[.,\s]+/)
      .filter(Boolean);
  const moves = list("moves")?.map((move) => move.toLowerCase()) ?? [];
  return deal === OWN_DECK ? { game, cards: list("cards") ?? [], moves } : { game, deal, moves };
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
