/** Loaded before Node runs the site's bundler, this makes terser leave each script as it is. */

import { replaceModule } from "./modules.js";

replaceModule("terser", "export const minify = async (code) => ({ code });");
