/** Handing files to the player, and taking them. */

import { h } from "./dom.js";

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Unlike `Blob.text`, a FileReader heeds the mark with which an editor says UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => void} take
 */
export function fileButton(label, take) {
  const input = h("input", { type: "file", class: "unseen" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) take(file);
    input.value = "";
  });
  return h("label", { class: "button" }, label, input);
}
