/** Asking the file host itself, past the service worker and every cache. */

import { meansAbsent } from "../lib/fetching.js";

/** What `askHost` gives for a page that the host does not have. */
export const ABSENT = "";

/**
 * Return the text of the host's page, `ABSENT`, or null if the host is unreachable or failing.
 * @param {URL} address
 */
export async function askHost(address) {
  try {
    const response = await fetch(address, { cache: "no-store" });
    if (response.ok) return await response.text();
    return meansAbsent(response.status) ? ABSENT : null;
  } catch {
    // A redirect to another origin fails the fetch, but can be detected if it is not followed.
    const moved = await fetch(address, { cache: "no-store", redirect: "manual" }).catch(() => null);
    return moved?.type === "opaqueredirect" ? ABSENT : null;
  }
}

/**
 * Return the id of the build that the host has now, "" if it has no page of ours, or null if it
 * cannot be asked.
 * @param {URL} root
 */
export async function publishedEdition(root) {
  const page = await askHost(new URL("index.html", root));
  if (page === null) return null;
  const html = new DOMParser().parseFromString(page, "text/html").documentElement;
  return html.hasAttribute("data-patience") ? html.dataset.patience || "unnamed" : "";
}
