/** Controls that choose one of several. Only the later parts of the page use them. */

/** @import {Child} from "../lib/dom.js" */

import { fill, h } from "../lib/dom.js";

/**
 * One of a few, side by side.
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

/** Pages under a row of tabs. @param {Record<string, Child[]>} pages By name. @param {string} first */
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
  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target }) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next =
      way && row.at((row.indexOf(/** @type {HTMLButtonElement} */ (target)) + way) % row.length);
    if (!next) return;
    next.focus();
    next.click();
  }
  show(first);
  return [h("div", { class: "tabs", role: "tablist", onkeydown }, ...row), panel];
}
