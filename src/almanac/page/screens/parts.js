/** The parts of the page that are loaded after the table. */

import { t } from "../lib/language.js";
import { Signal } from "../lib/signal.js";
import { clearAlert } from "../shell/alerts.js";

/** Sent when a part that the player needs did not arrive. The entry script tells the player. @type {Signal} */
export const partMissing = new Signal();

/** What a static site must load beside any part. A server has sent it all with the page. */
export const companions = { load: () => Promise.resolve() };

/** @template Module */
export class Part {
  /** @type {Module | undefined} */
  loaded;
  #importModule;

  /** @param {() => Promise<Module>} importModule */
  constructor(importModule) {
    this.#importModule = importModule;
  }

  /** Returns the part, once it and its companions are here. Rejects if one does not arrive. */
  async load() {
    this.loaded ??= (await Promise.all([this.#importModule(), companions.load()]))[0];
    return this.loaded;
  }

  /** The same for a part that the player is waiting for, who is told if it does not arrive. */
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
   * Do something with the part: at once if it is here, or else when it comes.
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

export async function loadParts() {
  await Promise.all([advice.load(), extras.load()]);
  clearAlert("missing");
}
