/** Changing to another language, from the settings. */

import { fetchText } from "../lib/fetching.js";
import { language, t } from "../lib/language.js";
import { catalogue } from "../rules/catalogue.js";
import { languageFor } from "../shell/languages.js";
import { withoutLanguage } from "../shell/navigation.js";
import { askToCache, serviceWorkers } from "../shell/workers.js";
import { changeSettings, settings } from "../store/settings.js";

/** The language last chosen. An earlier choice whose files come after it is dropped. */
let latestChoice = "";

/** Return the code of the language in use, or "" if that is simply the browser's. */
export const languageChoiceInUse = () =>
  settings.language || languageFor("") !== language.code ? language.code : "";

/**
 * Reload the page in another language. Its files are fetched first, so that it works offline at
 * once. Reject, and change nothing, if they cannot be fetched.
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

/**
 * Fetch or cache a language's files, and return whether that worked.
 * @param {string} code
 */
async function fetchLanguage(code) {
  const worker = serviceWorkers?.controller;
  if (worker) return (await askToCache(worker, { part: "page", language: code })).isKept;
  return fetchText(catalogue.words[code]).then(Boolean, () => false);
}
