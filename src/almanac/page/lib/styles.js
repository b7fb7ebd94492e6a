/** Loading a style sheet after the page. */

import { h } from "./dom.js";

/**
 * Add a style sheet to the page, and resolve once it applies. If it does not arrive, remove its
 * link and reject.
 * @param {URL} address
 */
export const loadStyles = (address) =>
  new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href: address.href, "data-later": true });
    link.onload = resolve;
    link.onerror = (error) => {
      link.remove();
      reject(error);
    };
    document.head.append(link);
  });
