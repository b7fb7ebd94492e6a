/** The player's choice of language. `language-choice.js` takes it up when the page is loaded. */

import { language } from "../lib/language.js";
import { movesPlayed } from "../play/game.js";
import { catalogue } from "../rules/catalogue.js";
import { parsed } from "../store/entries.js";
import { changeSettings, SETTINGS_KEY, settings } from "../store/settings.js";
import { read } from "../store/storage.js";
import { languageOfAddress } from "./navigation.js";

/** Returns the language that an address with no code would have. @param {string} chosen A code, or "" for the browser's. */
export function languageFor(chosen) {
  const offered = Object.keys(catalogue.languages);
  const tags = [chosen, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return tags.find((tag) => offered.includes(tag)) ?? offered[0];
}

/** Playing at a language's own address chooses that language, and so does installing the app there. */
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

/** Reload the page if loading the store has brought back another choice. @param {string} before The choice that the page began with. */
export function followRestoredLanguage(before) {
  const isStored = parsed(read(SETTINGS_KEY) ?? "")?.language === settings.language;
  const isOther = languageFor(settings.language) !== languageFor(before);
  if (isStored && isOther && !languageOfAddress()) location.reload();
}
