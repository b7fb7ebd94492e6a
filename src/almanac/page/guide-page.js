/** The script of How to win, the one page that has no table. */

import "./appearance.js";
import { catalogue } from "./rules/catalogue.js";
import { liveOnHost } from "./shell/folders.js";
import { fetchPage, mendLinks, takePage } from "./shell/pages.js";

const html = document.documentElement;
const { root, languages = "", language = html.lang } = html.dataset;
const name = document.getElementById("article")?.dataset.page ?? "";

catalogue.languages = JSON.parse(languages);
if (root) liveOnHost(new URL(root, location.href));
mendLinks();
if (language !== html.lang) {
  fetchPage(name, language).then(
    (page) => {
      takePage(page);
      html.lang = language;
      document.title = page.title;
    },
    () => {}, // With no connection, it stays in the language that it came in.
  );
}
