/** The files of this build, for the site's workers. */

import { edition, weights } from "almanac-build";
import { Files as AnyFiles } from "../../page/engine/files.js";
import { cacheName } from "../../page/lib/caches.js";

export { headersFor } from "../../page/engine/files.js";

/** The files in this build's own cache. */
export class Files extends AnyFiles {
  /** @param {URL} root The site's folder. */
  constructor(root) {
    super(root, cacheName(root, edition));
  }
}

/**
 * Return the assets of the networks that a game's searches read, and where Python looks for each.
 * A game with house rules has those of the game whose name it starts with.
 * @param {string} game
 */
export const weightsFor = (game) => weights[game.split(",")[0]] ?? {};
