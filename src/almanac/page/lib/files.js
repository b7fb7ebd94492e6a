/** Saving files to the player's device, and reading the files that the player chooses. */

import { h } from "./dom.js";

/**
 * Have the browser save a text as a file of this name.
 * @param {string} name
 * @param {string} text
 * @param {string} type The media type.
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Read a file as text. Unlike `Blob.text`, this honours a UTF-16 byte order mark.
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
 * Return a button that opens the browser's file picker, and calls `onFile` with the chosen file.
 * @param {string} label
 * @param {(file: File) => void} onFile
 */
export function fileButton(label, onFile) {
  const input = h("input", { type: "file", class: "unseen" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  });
  return h("label", { class: "button" }, label, input);
}
