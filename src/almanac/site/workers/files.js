/** The files of this build, for the site's workers. */

import { edition } from "almanac-build";
import { Files as AnyFiles } from "../../page/engine/files.js";
import { cacheName } from "../../page/lib/caches.js";

export { headersFor } from "../../page/engine/files.js";

export class Files extends AnyFiles {
  /** @param {URL} root The site's folder. */
  constructor(root) {
    super(root, cacheName(root, edition));
  }
}
