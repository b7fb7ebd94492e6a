/** Changing to another language. `language-choice.js` takes it up when the page is loaded again. */

import { fetchText } from "../lib/fetching.js";
import { catalogue } from "../rules/catalogue.js";
import { changeSettings } from "../store/settings.js";
import { withoutLanguage } from "./navigation.js";

/** The words are fetched first, so that nobody offline is left with a page that cannot start. @param {string} code Empty for the browser's. */
export async function changeLanguage(code) {
  const tags = code ? [code] : navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const [usual] = Object.keys(catalogue.languages);
  await fetchText(catalogue.words[tags.find((tag) => tag in catalogue.words) ?? usual]);
  changeSettings({ language: code });
  history.replaceState(history.state, "", withoutLanguage(location.pathname) + location.hash);
  location.reload();
  return undefined;
}
