/** The script of a page that only leads elsewhere. `articles/signposts.py` puts it in the page. */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const html = document.documentElement;

html.lang = html.dataset.language ?? html.lang;
for (const words of main.querySelectorAll("div")) {
  if (words.lang !== html.lang) words.remove();
}
const link = /** @type {HTMLAnchorElement} */ (main.querySelector("a"));
document.title = document.title.replace(/^[^·]*/, `${main.querySelector("h1")?.textContent} `);

/**
 * Return whether the site is in this folder, judging by its manifest.
 * @param {URL} folder
 */
const holdsSite = (folder) =>
  fetch(new URL("manifest.json", folder))
    .then((response) => response.json())
    .then(({ start_url }) => start_url === "index.html")
    .catch(() => false);

/** Return the nearest folder above this address that has the site, or else the host's root. */
async function findSite() {
  let folder = new URL(".", location.href);
  while (folder.pathname !== "/" && !(await holdsSite(folder))) folder = new URL("..", folder);
  return folder;
}

if ("forwards" in main.dataset) {
  const folder = new URL(".", link.href).href;
  location.replace((location.pathname.endsWith("index.html") ? link.href : folder) + location.hash);
}
if ("seeksHome" in main.dataset) {
  link.hidden = true;
  link.href = new URL("index.html", await findSite()).href;
  link.hidden = false;
}

export {};
