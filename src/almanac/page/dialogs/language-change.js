/** Changing to another language, from the settings. */

import { fetchText } from "../lib/fetching.js";
import { language, t } from "../lib/language.js";
import { catalogue } from "../rules/catalogue.js";
import { languageFor } from "../shell/languages.js";
import { withoutLanguage } from "../shell/navigation.js";
import { askToKeep, offlineWorkers } from "../shell/workers.js";
import { changeSettings, settings } from "../store/settings.js";

/** A choice whose files come after the player has made another is dropped. */
let latestChoice = "";

/** Returns the code of the language in use, or "" if that is simply the browser's. */
export const choiceInUse = () =>
  settings.language || languageFor("") !== language.code ? language.code : "";

/**
 * Reload the page in another language. Its files are fetched first, so that it works offline at
 * once. Rejects, and changes nothing, if they cannot be had.
 * @param {string} chosen A code, or "" for the browser's.
 */
export async function changeLanguage(chosen) {
  latestChoice = chosen;
  const isAtHand = await fetchLanguage(languageFor(chosen));
  if (chosen !== latestChoice) return;
  if (!isAtHand) throw new Error(t("changing to that language needs a connection"));
  changeSettings({ language: chosen });
  history.replaceState(history.state, "", withoutLanguage(location.pathname) + location.hash);
  location.reload();
}

/** Returns whether the language's files are now at hand. @param {string} code */
async function fetchLanguage(code) {
  const worker = offlineWorkers?.controller;
  if (worker) return (await askToKeep(worker, { part: "page", language: code })).isKept;
  return fetchText(catalogue.words[code]).then(Boolean, () => false);
}
