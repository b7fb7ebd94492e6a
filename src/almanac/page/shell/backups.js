/** Downloading and importing a backup, with the messages that tell the player how it went. */

/** @import {Report} from "../store/backup.js" */

import { download, textOf } from "../lib/files.js";
import { t, tn } from "../lib/language.js";
import { catalogue } from "../rules/catalogue.js";
import { makeBackup, restore } from "../store/backup.js";
import { clearAlert, showAlert } from "./alerts.js";
import { button } from "./widgets.js";

/** Chromium cannot hold a larger string, so it could neither export nor import such a backup. */
const MOST_MEGABYTES = 512;
/** So much of a file shows whether it can be JSON at all. */
const HEAD_BYTES = 4096;

/** Return the warning that a backup lacks what the browser could not read. */
const incompleteWarning = () =>
  t(
    "That backup is not complete: it lacks whatever this browser could not read. Keep your earlier backups too.",
  );

/** Return a button that downloads a backup. */
export const exportButton = () => button(t("Export"), downloadBackup, "small");

/**
 * Return the words of a name in lower case, joined by hyphens, for use in a file's name.
 * @param {string} name
 */
const slugOf = (name) =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "games";

/** Download a backup of all that is stored. If it is incomplete, show and return a warning. */
export async function downloadBackup() {
  const { text, lacks } = await makeBackup();
  const name = `${slugOf(catalogue.site.name)}-backup${lacks.length ? "-incomplete" : ""}.json`;
  download(name, text, "application/json");
  const warning = lacks.length ? incompleteWarning() : undefined;
  if (warning) showAlert("backup", warning);
  else clearAlert("backup");
  return warning;
}

/**
 * Merge a backup file into the store, and return the sentences that say what it added. Reject if
 * the file is too large, or is no backup.
 * @param {Blob} file
 */
export async function importBackup(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(
      t("that file is over {size} MB, which is the most for a backup", { size: MOST_MEGABYTES }),
    );
  }
  const head = await textOf(file.slice(0, HEAD_BYTES));
  const mayBeJson = /^\s*\{/.test(head);
  const report = await restore(mayBeJson ? await textOf(file) : head);
  return describeImport(report);
}

/**
 * Return the sentences that tell the player what an import changed.
 * @param {Report} report
 */
function describeImport({ added, continued, followed, parted, unkept, isIncomplete }) {
  return [
    unkept
      ? tn(
          "This browser’s storage would not take {count} game from the backup. What it did not take will be gone when you close this tab, so keep the file.",
          "This browser’s storage would not take {count} games from the backup. What it did not take will be gone when you close this tab, so keep the file.",
          unkept,
        )
      : t("The backup’s games are merged with yours."),
    added + continued + followed + parted === 0 &&
      t("It had no game or move that was not here already."),
    added > 0 && tn("It added {count} game.", "It added {count} games.", added),
    continued > 0 &&
      tn(
        "It had further moves in {count} game of yours, and those are now played here too.",
        "It had further moves in {count} games of yours, and those are now played here too.",
        continued,
      ),
    followed > 0 &&
      tn(
        "It had gone on with {count} game that you had not played here, which now stands as it does there.",
        "It had gone on with {count} games that you had not played here, which now stand as they do there.",
        followed,
      ),
    parted > 0 &&
      tn(
        "It went another way in {count} game of yours. Your table is as you left it, and the other way is in the history.",
        "It went another way in {count} games of yours. Your table is as you left it, and the other way is in the history.",
        parted,
      ),
    isIncomplete && t("The backup was made while some games could not be read, so it lacks those."),
  ].flatMap((sentence) => sentence || []);
}
