/** Putting another page's words in this one, when the game or the language is not the one that came. */

import { byId } from "../lib/dom.js";
import { fetchText } from "../lib/fetching.js";
import { addressOfPage, languageOfAddress } from "./navigation.js";

/** Returns a page in a language, with its links made absolute. Rejects if there is none. @param {string} name @param {string} code */
export async function fetchPage(name, code) {
  const address = new URL(addressOfPage(name, code), location.href);
  const page = new DOMParser().parseFromString(await fetchText(address), "text/html");
  if (!page.getElementById("article")) throw new Error(`${address} has no article`);
  makeLinksAbsolute(page, address);
  return page;
}

/** They are written relative to their page, and the address changes as the player goes about. @param {Document} page @param {URL} address */
export function makeLinksAbsolute(page, address) {
  for (const link of page.querySelectorAll(
    "link:not([rel=stylesheet], [rel=modulepreload]), .colophon a",
  )) {
    const href = link.getAttribute("href") ?? "";
    if (!URL.canParse(href)) link.setAttribute("href", new URL(href, address).href);
  }
}

/** Take its article, its footer and its description. @param {Document} page As `fetchPage` gives it. */
export function takePage(page) {
  byId("article").replaceWith(page.getElementById("article") ?? "");
  document.querySelector(".colophon")?.replaceWith(page.querySelector(".colophon") ?? "");
  replaceInHead("[data-words]", page);
  mendLinks();
}

/** Take its canonical link and its alternates, once the address is that page's. @param {Document} page */
export function takeAddresses(page) {
  const following = page.querySelector("[hreflang=x-default]")?.getAttribute("href");
  if (following && !languageOfAddress()) {
    page.querySelector("[rel=canonical]")?.setAttribute("href", following);
    page.querySelector("[property='og:url']")?.setAttribute("content", following);
  }
  replaceInHead("[data-address]", page);
}

/** @param {string} selector @param {Document} page */
function replaceInHead(selector, page) {
  for (const old of document.head.querySelectorAll(selector)) old.remove();
  document.head.append(...page.head.querySelectorAll(selector));
}

/** Give the links to the site's pages this address's language, and the form that this host needs. */
export function mendLinks() {
  for (const link of document.querySelectorAll("a[data-page]")) {
    const name = link.getAttribute("data-page") ?? "";
    link.setAttribute("href", addressOfPage(name, link.getAttribute("hreflang") ?? undefined));
  }
}
