/** Telling the player when the site is gone from its host. */

import { t } from "../lib/language.js";
import { catalogue } from "../rules/catalogue.js";
import { clearAlert, showAlert } from "./alerts.js";
import { exportButton } from "./backups.js";
import { publishedEdition } from "./host.js";
import { addressOf } from "./navigation.js";
import { button } from "./widgets.js";

/** A site that seems to be gone may only be under maintenance, so it is checked this often. */
const LOOK_AGAIN_MS = 15_000;

let isGone = false;
let timer = 0;

/**
 * Ask the host whether it still has the site, and show a banner for as long as it does not. The
 * service worker's copy would otherwise outlive the site unnoticed.
 * @param {URL} root
 * @param {ServiceWorkerRegistration} registration
 */
export async function checkStillPublished(root, registration) {
  const edition = await publishedEdition(root);
  if (edition) clearAlert("gone");
  if (edition === "" && !isGone) showGoneAlert(registration);
  if (edition !== null) isGone = edition === "";
  clearTimeout(timer);
  if (isGone) timer = setTimeout(() => checkStillPublished(root, registration), LOOK_AGAIN_MS);
}

/**
 * Show the banner which says that the site is gone, with buttons to export the games and to leave
 * the cached copy.
 * @param {ServiceWorkerRegistration} registration
 */
function showGoneAlert(registration) {
  const leave = () => registration.unregister().then(() => location.assign(addressOf()));
  const words = t(
    "{site} seems to be gone from this address. You are playing a copy that your browser kept. Export your games to take them elsewhere.",
    { site: catalogue.site.name },
  );
  showAlert("gone", words, exportButton(), button(t("See what is here now"), leave, "small"));
}
