/** Loads the whole page, and prints each message that a module asks for as it loads. */

import { buildSync } from "esbuild";

const [{ text }] = buildSync({
  stdin: {
    contents: `
      import { language } from "./lib/language.js";
      language.words = new Proxy({}, { get: (_, message) => console.log(message) });
      require("./screens/router.js");
      require("./screens/home.js");
      require("./screens/extras.js");`,
    resolveDir: "src/almanac/page",
  },
  bundle: true,
  write: false,
}).outputFiles;

/** Stands for anything of a browser's. */
const ANYTHING = new Proxy(class {}, {
  get(_, name) {
    if (name === Symbol.toPrimitive) return () => "";
    return name === Symbol.iterator ? () => [].values() : ANYTHING;
  },
  apply: () => ANYTHING,
  construct: () => ANYTHING,
});
const GLOBALS = "addEventListener BroadcastChannel document history location localStorage matchMedia navigator performance sessionStorage setInterval window";
new Function(GLOBALS.split(" "), text)(...GLOBALS.split(" ").map(() => ANYTHING));
