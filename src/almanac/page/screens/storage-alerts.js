/** The banners that tell the player what has happened to what the browser keeps. */

/** @import {Trouble} from "../store/troubles.js" */

import { t } from "../lib/language.js";
import { clearAlert, showAlert } from "../shell/alerts.js";
import { button } from "../shell/widgets.js";
import { settingsRecovered } from "../store/legacy/settings.js";
import { troubleChanged, troubles } from "../store/troubles.js";
import { extras } from "./parts.js";

/**
 * Return the banner's words for each trouble with storage.
 * @returns {Record<Trouble, string>}
 */
const warnings = () => ({
  blocked: t("This browser blocks storage, so your games may last only until you close this tab."),
  full: t("This browser’s storage is full, so your latest moves may not be saved."),
  unread: t("Your earlier games cannot be read just now, so the statistics and exports lack them."),
  damaged: t("Some saved data was damaged, and has been set aside. The rest is safe."),
  newer: t("Some saved data is from a later version of this site, and has been left as it is."),
});

/** Show a banner for each trouble with storage, for as long as it lasts. */
export function watchStorage() {
  const download = () => extras.use(({ downloadBackup }) => downloadBackup());
  /** @param {Trouble} trouble */
  const show = (trouble) =>
    troubles.has(trouble)
      ? showAlert(trouble, warnings()[trouble], button(t("Export"), download, "small"))
      : clearAlert(trouble);
  troubles.forEach(show);
  troubleChanged.listen(show);
  settingsRecovered.listen(() =>
    showAlert("settings", t("Your settings and lesson ticks, which had been set aside, are back.")),
  );
}
