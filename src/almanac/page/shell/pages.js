/** Fetching another page of the site, and moving its article and metadata into this document. */

import { byId } from "../lib/dom.js";
import { fetchText } from "../lib/fetching.js";
import { addressOfPage, languageOfAddress } from "./navigation.js";

/**
 * Fetch a page in a language, and return its document with absolute links. Reject if it is missing,
 * or has no article.
 * @param {string} name
 * @param {string} code
 */
export async function fetchPage(name, code) {
  const address = new URL(addressOfPage(name, code), location.href);
  const page = new DOMParser().parseFromString(await fetchText(address), "text/html");
  if (!page.getElementById("article")) throw new Error(`${address} has no article`);
  makeLinksAbsolute(page, address);
  return page;
}

/**
 * Make the relative links of a page's head and footer absolute, so that they stay right when the
 * address changes.
 * @param {Document} page
 * @param {URL} address
 */
export function makeLinksAbsolute(page, address) {
  for (const link of page.querySelectorAll(
    "link:not([rel=stylesheet], [rel=modulepreload]), .colophon a",
  )) {
    const href = link.getAttribute("href") ?? "";
    if (!URL.canParse(href)) link.setAttribute("href", new URL(href, address).href);
  }
}

/**
 * Replace this document's article, footer and description with another page's.
 * @param {Document} page As `fetchPage` gives it.
 */
export function adoptPage(page) {
  byId("article").replaceWith(page.getElementById("article") ?? "");
  document.querySelector(".colophon")?.replaceWith(page.querySelector(".colophon") ?? "");
  replaceInHead("[data-words]", page);
  updatePageLinks();
}

/**
 * Replace this document's canonical and alternate links with another page's.
 * @param {Document} page
 */
export function adoptCanonicalLinks(page) {
  const following = page.querySelector("[hreflang=x-default]")?.getAttribute("href");
  if (following && !languageOfAddress()) {
    page.querySelector("[rel=canonical]")?.setAttribute("href", following);
    page.querySelector("[property='og:url']")?.setAttribute("content", following);
  }
  replaceInHead("[data-address]", page);
}

/**
 * Replace the elements of the head that match a selector with another page's.
 * @param {string} selector
 * @param {Document} page
 */
function replaceInHead(selector, page) {
  for (const old of document.head.querySelectorAll(selector)) old.remove();
  document.head.append(...page.head.querySelectorAll(selector));
}

/**
 * Rewrite the links to the site's pages with this address's language, in the form that this host
 * needs.
 */
export function updatePageLinks() {
  for (const link of document.querySelectorAll("a[data-page]")) {
    const name = link.getAttribute("data-page") ?? "";
    link.setAttribute("href", addressOfPage(name, link.getAttribute("hreflang") ?? undefined));
  }
}
