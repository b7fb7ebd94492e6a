/** The parts of the page that are loaded after the table. */

import { t } from "../lib/language.js";
import { Signal } from "../lib/signal.js";
import { clearAlert } from "../shell/alerts.js";

/**
 * Sent when a part that the player needs did not arrive. The entry script tells the player.
 * @type {Signal}
 */
export const partMissing = new Signal();

/** What a static site must load beside any part. A server has sent it all with the page. */
export const companions = { load: () => Promise.resolve() };

/**
 * A module of the page that is imported after the table is shown.
 * @template Module
 */
export class Part {
  /** @type {Module | undefined} */
  loaded;
  #importModule;

  /** @param {() => Promise<Module>} importModule */
  constructor(importModule) {
    this.#importModule = importModule;
  }

  /** Return the module, once it and the companions have loaded. Reject if one does not arrive. */
  async load() {
    if (!this.loaded) [this.loaded] = await Promise.all([this.#importModule(), companions.load()]);
    return /** @type {Module} */ (this.loaded);
  }

  /**
   * Return the module as `load` does, for a player who is waiting: the cursor shows progress, and a
   * failure sends `partMissing`.
   */
  async need() {
    const { classList } = document.documentElement;
    try {
      classList.toggle("awaiting", !this.loaded);
      return await this.load();
    } catch (cause) {
      partMissing.send();
      throw new Error(t("one of the page’s files did not arrive"), { cause });
    } finally {
      classList.remove("awaiting");
    }
  }

  /**
   * Call an action with the module: at once if it has loaded, or else when it comes. Do nothing if
   * it fails to load, or if `withdrawn` has aborted by then.
   * @param {(module: Module) => unknown} action
   * @param {AbortSignal} [withdrawn]
   */
  async use(action, withdrawn) {
    const module = this.loaded ?? (await this.need().catch(() => undefined));
    if (module && !withdrawn?.aborted) action(module);
  }
}

export const advice = new Part(() => import("../coach/advice.js"));
export const extras = new Part(() => import("./extras.js"));
export const homePage = new Part(() => import("./home.js"));

/** Load every later part, and then remove the banner about a missing file. */
export async function loadParts() {
  await Promise.all([advice.load(), extras.load(), homePage.load()]);
  clearAlert("missing");
}
