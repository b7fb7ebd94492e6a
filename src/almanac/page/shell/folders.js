/** Some file hosts serve no page for a folder, and there each address must name its page. */

import { catalogue } from "../rules/catalogue.js";
import { readNote, writeNote } from "../store/storage.js";
import { ABSENT, askHost } from "./host.js";
import { addressOf, readAddress, setSiteFolder } from "./navigation.js";
import { updatePageLinks } from "./pages.js";

const addressAtStart = location.pathname;
const PAGE = "index.html";

/**
 * Return the key of the stored note which says that this site's host serves no folders.
 * @param {URL} root
 */
const noteKeyOf = (root) => `no-folders ${root.pathname}`;

/**
 * Have addresses written beneath the site's folder, ending in `index.html` if the host is known to
 * need that.
 * @param {URL} root
 */
export function useHostAddresses(root) {
  const isNamed = location.pathname.endsWith(PAGE) || readNote(noteKeyOf(root)) !== null;
  setSiteFolder(root.pathname, isNamed ? PAGE : "");
}

/**
 * On a visit to the site's root, ask whether the host serves a page for a game's folder. If it does
 * not, remember that, and have every address end in `index.html`.
 * @param {URL} root
 */
export async function checkFolders(root) {
  if (addressAtStart !== root.pathname) return;
  const page = await askHost(new URL(`${catalogue.games[0].name}/`, root));
  if (page === null || (page !== ABSENT && page.includes('"../assets/'))) return;
  writeNote(noteKeyOf(root), "yes");
  useHostAddresses(root);
  updatePageLinks();
  history.replaceState(history.state, "", addressOf(readAddress()));
}
