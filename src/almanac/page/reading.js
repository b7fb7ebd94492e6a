/** The script of a static site's page that has no table. The site's builder bundles it. */

import "./appearance.js";
import { mendLinks } from "./shell/article.js";
import { liveOnHost } from "./shell/host.js";

liveOnHost(new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src));
mendLinks();
