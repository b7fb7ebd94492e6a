/** A small made-up build of the site, which its workers import as `almanac-build`. */

import { cacheName } from "../../../src/almanac/page/lib/caches.js";
import { replaceModule } from "./modules.js";
import { assetOf, ROOT } from "./world.js";

const LANGUAGES = ["en", "de", "fr"];
const pagesIn = (folder) => ({
  [`${folder}index.html`]: `home in /${folder}`,
  [`${folder}quadrennial/index.html`]: `Quadrennial in /${folder}`,
});

/** Each asset's name, part and language, and its content if that matters. */
const FILES = [
  ["page.css", "page"],
  ["kernels.bin", "hints"],
  ["weights-leap-year.bin", "hints"],
  ["python.bin", "python"],
  ["library.bin", "python"],
  ["reasons-de.bin", "python", "de"],
  ["reasons-fr.bin", "python", "fr"],
  ...LANGUAGES.flatMap((code) => [
    [`page-${code}.js`, "page", code],
    [`pages-${code}.json`, "page", code, JSON.stringify(pagesIn(`${code}/`))],
  ]),
];

export const assets = {};
export const published = {};
for (const [name, part, language, content = `the content of ${name}`] of FILES) {
  assets[name] = { ...assetOf(name, content), part, language };
  published[assets[name].path] = content;
}

const BUILD = {
  edition: "new",
  assets,
  languages: LANGUAGES,
  pages: pagesIn(""),
  signposts: { "leap-year/index.html": "not offered", "de/leap-year/index.html": "nicht da" },
  offlinePage: "needs a connection",
  kernelsPath: "/kernels",
  searches: ["judge"],
  reasons: {},
  weights: { quadrennial: { "weights-leap-year.bin": "/weights" } },
};
export const CACHE = cacheName(ROOT, BUILD.edition);
export const OLD_CACHE = cacheName(ROOT, "old");

replaceModule("almanac-build", `export const {${Object.keys(BUILD)}} = ${JSON.stringify(BUILD)}`);

/** Return the name of the asset that has this path. */
export const nameOf = (path) => Object.keys(assets).find((name) => assets[name].path === path);
