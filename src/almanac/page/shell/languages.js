/** The player's choice of language. `language-choice.js` takes it up when the page is loaded. */

import { language } from "../lib/language.js";
import { movesPlayed } from "../play/game.js";
import { catalogue } from "../rules/catalogue.js";
import { parseJsonOrNull } from "../store/entries.js";
import { changeSettings, SETTINGS_KEY, settings } from "../store/settings.js";
import { read } from "../store/storage.js";
import { languageOfAddress } from "./navigation.js";

/**
 * Return the code of the language in which an address with no code would be shown.
 * @param {string} chosen A code, or "" for the browser's.
 */
export function languageFor(chosen) {
  const offered = Object.keys(catalogue.languages);
  const tags = [chosen, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return tags.find((tag) => offered.includes(tag)) ?? offered[0];
}

/**
 * Store the address's language as the player's choice, at the first move or when the app is
 * installed. An address with no language's code changes nothing.
 */
export function chooseLanguageByPlaying() {
  const chosen = new AbortController();
  function choose() {
    chosen.abort();
    if (languageOfAddress() && languageFor(settings.language) !== language.code)
      changeSettings({ language: language.code });
  }
  movesPlayed.listen(choose, chosen.signal);
  addEventListener("appinstalled", choose);
}

/**
 * Reload the page if loading the store has brought back another choice of language.
 * @param {string} before The choice that the page began with.
 */
export function reloadIfLanguageRestored(before) {
  const isStored = parseJsonOrNull(read(SETTINGS_KEY) ?? "")?.language === settings.language;
  const isOther = languageFor(settings.language) !== languageFor(before);
  if (isStored && isOther && !languageOfAddress()) location.reload();
}
