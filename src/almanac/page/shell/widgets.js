/** Small pieces that the screens and dialogs share. */

/** @import {Child} from "../lib/dom.js" */

import { icon, suitMark } from "../art/sprites.js";
import { h } from "../lib/dom.js";
import { cardName, rankIndex } from "../lib/words.js";

/** @typedef {() => unknown} Action */

/**
 * Return a button with a label. `kind` holds further class names.
 * @param {string} label
 * @param {Action} action
 */
export const button = (label, action, kind = "") =>
  h("button", { type: "button", class: `button ${kind}`, onclick: () => action() }, label);

/**
 * Return a button that shows only an icon. Its label is its tooltip and its spoken name.
 * @param {string} name
 * @param {string} label
 * @param {Action} action
 */
export function iconButton(name, label, action, kind = "") {
  const attributes = { class: `icon-button ${kind}`, "aria-label": label, title: label };
  return h("button", { type: "button", ...attributes, onclick: () => action() }, icon(name));
}

/**
 * Return a button that shows an icon and a label. `kind` holds its class names.
 * @param {string} name
 * @param {string} label
 * @param {Action} action
 */
export const toolButton = (name, label, action, kind = "tool") =>
  h(
    "button",
    { type: "button", class: kind, onclick: () => action() },
    icon(name),
    h("span", {}, label),
  );

/**
 * Return a row that holds these buttons, and wraps if they do not fit.
 * @param {Child[]} buttons
 */
export const buttonRow = (...buttons) => h("div", { class: "buttons" }, ...buttons);

/**
 * Return a list of large figures, each with its name.
 * @param {Record<string, string | number>} entries
 */
export function figures(entries) {
  const pairs = Object.entries(entries).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value))),
  );
  return h("dl", { class: "figures" }, ...pairs);
}

/**
 * Return an on/off switch with a label, and perhaps a note beneath that.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 * @param {string} [note]
 */
export function toggle(label, checked, change, note) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  return h("label", { class: "toggle" }, h("span", {}, label, note && h("small", {}, note)), input);
}

/**
 * Return a small picture of a card's rank and suit. It is a button if `pick` is given.
 * @param {string} card
 * @param {(() => void) | null} pick
 */
export function cardChip(card, pick) {
  const [rank, suit] = card;
  const face = [
    h("span", { "aria-hidden": "true", translate: "no" }, rankIndex(rank)),
    suitMark(suit),
    h("span", { class: "unseen" }, String(cardName(card))),
  ];
  const attributes = { class: `chip suit-${suit}`, "data-face": card, onclick: pick };
  return h(pick ? "button" : "span", attributes, ...face);
}
