/** Small pieces that the screens and dialogs share. */

/** @import {Child} from "../lib/dom.js" */

import { icon, suitMark } from "../art/sprites.js";
import { h } from "../lib/dom.js";
import { cardName, rankIndex } from "../lib/words.js";

/** @typedef {() => unknown} Action */

/** @param {string} label @param {Action} action */
export const button = (label, action, kind = "") =>
  h("button", { type: "button", class: `button ${kind}`, onclick: () => action() }, label);

/**
 * An icon whose name is only spoken.
 * @param {string} name
 * @param {string} label
 * @param {Action} action
 */
export function iconButton(name, label, action, kind = "") {
  const attributes = { class: `icon-button ${kind}`, "aria-label": label, title: label };
  return h("button", { type: "button", ...attributes, onclick: () => action() }, icon(name));
}

/** An icon and its name. @param {string} name @param {string} label @param {Action} action */
export const toolButton = (name, label, action, kind = "tool") =>
  h(
    "button",
    { type: "button", class: kind, onclick: () => action() },
    icon(name),
    h("span", {}, label),
  );

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => h("div", { class: "buttons" }, ...buttons);

/** Figures with their names. @param {Record<string, string | number>} entries */
export function figures(entries) {
  const pairs = Object.entries(entries).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value))),
  );
  return h("dl", { class: "figures" }, ...pairs);
}

/**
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

/** A card as just its index, and a button if it can be picked. @param {string} card @param {(() => void) | null} pick */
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
