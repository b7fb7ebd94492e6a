/** Putting a stand-in in the place of a module. */

import { registerHooks } from "node:module";

/** Have every later import of this name give a module with this source. */
export function replaceModule(name, source) {
  const standIn = `data:text/javascript,${encodeURIComponent(source)}`;
  registerHooks({
    resolve: (wanted, context, resolve) => resolve(wanted === name ? standIn : wanted, context),
  });
}
