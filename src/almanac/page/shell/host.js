/** What the page finds out about the file host that it is on. */

import { t } from "../lib/language.js";
import { catalogue } from "../rules/catalogue.js";
import { readNote, writeNote } from "../store/storage.js";
import { showAlert } from "./alerts.js";
import { mendLinks } from "./article.js";
import { exportButton } from "./backups.js";
import { addressOf, liveIn, readAddress } from "./navigation.js";
import { button } from "./widgets.js";

const addressAtStart = location.pathname;
const PAGE = "index.html";
const OURS = " data-patience";
/** S3 says 403 of a file that it does not have. */
const ABSENT = [403, 404, 410];

/** @param {URL} root */
const noteOn = (root) => `no-folders ${root.pathname}`;

/** Some hosts serve no page for a folder, and there each address must name it. @param {URL} root */
export function liveOnHost(root) {
  const isNamed = location.pathname.endsWith(PAGE) || readNote(noteOn(root)) !== null;
  liveIn(root.pathname, isNamed ? PAGE : "");
}

/** A host may serve a page for its root, and yet for no other folder. @param {URL} root */
export async function checkFolders(root) {
  const isShown = addressAtStart !== root.pathname;
  if (isShown || !(await lacks(new URL(`${catalogue.games[0].name}/`, root), '"../assets/')))
    return;
  writeNote(noteOn(root), "yes");
  liveOnHost(root);
  mendLinks();
  history.replaceState(history.state, "", addressOf(readAddress()));
}

/**
 * A page that the service worker holds would otherwise outlive its site, unknown to the player.
 * @param {URL} root
 * @param {ServiceWorkerRegistration} registration
 */
export async function checkStillPublished(root, registration) {
  if (!(await lacks(new URL(PAGE, root), OURS))) return;
  const leave = () => registration.unregister().then(() => location.assign(addressOf()));
  const buttons = [exportButton(), button(t("See what is here now"), leave, "small")];
  const gone = t(
    "{site} seems to be gone from this address. You are playing a copy that your browser kept. Export your games to take them elsewhere.",
    { site: catalogue.site.name },
  );
  showAlert("gone", gone, ...buttons);
}

/**
 * Whether the host itself has no such page there. One that is away, or in trouble, is not judged.
 * @param {URL} address
 * @param {string} mark
 */
async function lacks(address, mark) {
  try {
    const response = await fetch(address, { cache: "no-store" });
    return response.ok ? !(await response.text()).includes(mark) : ABSENT.includes(response.status);
  } catch {
    // A page that has moved to another site cannot be read, but the way there can be seen.
    const moved = fetch(address, { cache: "no-store", redirect: "manual" });
    return moved.then(
      ({ type }) => type === "opaqueredirect",
      () => false,
    );
  }
}
