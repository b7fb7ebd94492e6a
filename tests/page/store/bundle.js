/**
 * The page's code as a function, so that each simulated tab can run a copy with its own globals.
 */

import { createRequire } from "node:module";
import { relative, resolve, sep } from "node:path";
import { build } from "esbuild";

/** `test_modules.py` sets the variable to a copy of the page that is broken on purpose. */
const PAGE = process.env.ALMANAC_PAGE ?? resolve(import.meta.dirname, "../../../src/almanac/page");

/**
 * The modules that hold no state of a tab's own and use none of its globals. All tabs share them,
 * because V8 cannot optimise code whose classes are defined anew for each page load.
 */
const SHARED =
  /^(rules\/.*|play\/timeline|lib\/(language|signal|words)|store\/(checks|formats|importing|journal|lines|merging|proofs|repairing))\.js$/;

const GLOBALS = [
  "addEventListener",
  "BroadcastChannel",
  "clearTimeout",
  "crypto",
  "Date",
  "document",
  "FileReader",
  "history",
  "indexedDB",
  "localStorage",
  "location",
  "navigator",
  "performance",
  "setTimeout",
];

/**
 * An esbuild plugin that finds `page/...` in PAGE, and leaves the shared modules out of the bundle.
 */
const pageModules = {
  name: "page modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^(page|\.\.?)\// }, ({ path, resolveDir }) => {
      const file = path.startsWith("page/")
        ? resolve(PAGE, relative("page", path))
        : resolve(resolveDir, path);
      return { path: file, external: SHARED.test(relative(PAGE, file).replaceAll(sep, "/")) };
    });
  },
};

const { outputFiles } = await build({
  entryPoints: [resolve(import.meta.dirname, "tab.js")],
  plugins: [pageModules],
  bundle: true,
  format: "cjs",
  write: false,
});
const runBundle = new Function("module", "require", ...GLOBALS, outputFiles[0].text);
const requireModule = createRequire(import.meta.url);
const sharedModules = new Map();

/**
 * Return the exports of a shared module. `dealOut` is cached, since every tab deals the same few
 * decks.
 */
function requireShared(path) {
  if (!sharedModules.has(path)) {
    const exports = { ...requireModule(path) };
    exports.dealOut &&= cacheOpenings(exports.dealOut);
    sharedModules.set(path, exports);
  }
  return sharedModules.get(path);
}

/**
 * Return a `dealOut` that deals each deal only once. A position never changes, so tabs can share
 * it.
 */
function cacheOpenings(dealOut) {
  const openings = new Map();
  return (game, source) => {
    const key = `${game.name} ${source.deal} ${source.cards}`;
    if (!openings.has(key)) openings.set(key, dealOut(game, source));
    return openings.get(key);
  };
}

/** Run a fresh copy of the page with these globals, and return what `tab.js` exports. */
export function startPage(globals) {
  const module = {};
  runBundle(module, requireShared, ...GLOBALS.map((name) => globals[name]));
  return module.exports;
}
