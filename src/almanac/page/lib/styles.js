/** Loading a sheet of styles after the page. */

import { h } from "./dom.js";

/** Resolves once the sheet applies. Rejects, and leaves nothing behind, if it does not arrive. @param {URL} address */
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
