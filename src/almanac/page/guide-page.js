/** The script of How to win, the one page that has no table. */

import "./appearance.js";
import { catalogue } from "./rules/catalogue.js";
import { useHostAddresses } from "./shell/folders.js";
import { adoptPage, fetchPage, updatePageLinks } from "./shell/pages.js";

const html = document.documentElement;
const { root, languages = "", language = html.lang } = html.dataset;
const name = document.getElementById("article")?.dataset.page ?? "";

catalogue.languages = JSON.parse(languages);
if (root) useHostAddresses(new URL(root, location.href));
updatePageLinks();
if (language !== html.lang) {
  fetchPage(name, language).then(
    (page) => {
      adoptPage(page);
      html.lang = language;
      document.title = page.title;
    },
    () => {}, // With no connection, it stays in the language that it came in.
  );
}
