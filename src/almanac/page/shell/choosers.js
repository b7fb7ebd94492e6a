/** Controls that choose one of several. Only the later parts of the page use them. */

/** @import {Child} from "../lib/dom.js" */

import { fill, h } from "../lib/dom.js";

/**
 * Return a row of radio buttons under a legend.
 * @param {string} legend
 * @param {Record<string, Child>} labels By value.
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export function choice(legend, labels, chosen, change) {
  const options = Object.entries(labels).map(([value, label]) => {
    const attributes = { name: legend, checked: value === chosen, onchange: () => change(value) };
    return h("label", {}, h("input", { type: "radio", ...attributes }), label);
  });
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, ...options));
}

/**
 * Return a row of tabs, and the panel that shows the chosen tab's page.
 * @param {Record<string, Child[]>} pages By name.
 * @param {string} first
 */
export function tabs(pages, first = Object.keys(pages)[0]) {
  const names = Object.keys(pages);
  const panel = h("div", { class: "sheet", role: "tabpanel" });
  const row = names.map((name) =>
    h("button", { type: "button", role: "tab", onclick: () => show(name) }, name),
  );
  /** @param {string} name */
  function show(name) {
    for (const [index, tab] of row.entries()) {
      tab.ariaSelected = String(names[index] === name);
      tab.tabIndex = names[index] === name ? 0 : -1;
    }
    panel.ariaLabel = name;
    fill(panel, ...pages[name]);
  }
  /**
   * Move to the next or the previous tab on an arrow key.
   * @param {KeyboardEvent} event
   */
  function onkeydown({ key, target }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const current = row.indexOf(/** @type {HTMLButtonElement} */ (target));
    const next = row.at((current + step) % row.length);
    next?.focus();
    next?.click();
  }
  show(first);
  return [h("div", { class: "tabs", role: "tablist", onkeydown }, ...row), panel];
}
