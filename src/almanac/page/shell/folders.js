/** Some file hosts serve no page for a folder, and there each address must name its page. */

import { catalogue } from "../rules/catalogue.js";
import { readNote, writeNote } from "../store/storage.js";
import { ABSENT, askHost } from "./host.js";
import { addressOf, liveIn, readAddress } from "./navigation.js";
import { mendLinks } from "./pages.js";

const addressAtStart = location.pathname;
const PAGE = "index.html";

/** @param {URL} root */
const noteOn = (root) => `no-folders ${root.pathname}`;

/** Have addresses made beneath the site's folder, in the form that the host is known to need. @param {URL} root */
export function liveOnHost(root) {
  const isNamed = location.pathname.endsWith(PAGE) || readNote(noteOn(root)) !== null;
  liveIn(root.pathname, isNamed ? PAGE : "");
}

/** A host may serve a page for its root, and yet for no other folder. @param {URL} root */
export async function checkFolders(root) {
  if (addressAtStart !== root.pathname) return;
  const page = await askHost(new URL(`${catalogue.games[0].name}/`, root));
  if (page === null || (page !== ABSENT && page.includes('"../assets/'))) return;
  writeNote(noteOn(root), "yes");
  liveOnHost(root);
  mendLinks();
  history.replaceState(history.state, "", addressOf(readAddress()));
}
