/** Exporting and importing, as the player meets them. */

/** @import {Report} from "../store/backup.js" */
/** @import {Trouble} from "../store/troubles.js" */

import { download, textOf } from "../lib/files.js";
import { counted } from "../lib/words.js";
import { makeBackup, restore } from "../store/backup.js";
import { troubleChanged, troubles } from "../store/troubles.js";
import { clearAlert, showAlert } from "./alerts.js";
import { button } from "./widgets.js";

const MOST_MEGABYTES = 50;

/** @type {Record<Trouble, string>} */
const TROUBLES = {
  blocked: "This browser blocks storage, so your games may last only until you close this tab.",
  full: "This browser’s storage is full, so your latest moves may not be saved.",
  unread: "Your earlier games cannot be read just now, so the statistics and exports lack them.",
  damaged: "Some saved data was damaged, and has been set aside. The rest is safe.",
  newer: "Some saved data is from a later version of this site, and has been left as it is.",
};
const INCOMPLETE =
  "That backup is not complete: it lacks whatever this browser could not read. Keep your earlier backups too.";

/** A banner for each trouble with storage, for as long as it lasts. */
export function watchStorage() {
  /** @param {Trouble} trouble */
  const show = (trouble) =>
    troubles.has(trouble)
      ? showAlert(trouble, TROUBLES[trouble], exportButton())
      : clearAlert(trouble);
  troubles.forEach(show);
  troubleChanged.listen(show);
}

export const exportButton = () => button("Export", downloadBackup, "small");

/** Gives a warning if it lacks anything. */
export async function downloadBackup() {
  const { text, lacks } = await makeBackup();
  download(`almanac-backup${lacks.length ? "-incomplete" : ""}.json`, text, "application/json");
  if (lacks.length) showAlert("backup", INCOMPLETE);
  else clearAlert("backup");
  return lacks.length ? INCOMPLETE : undefined;
}

/** Gives the sentences that say what it brought. @param {Blob} file */
export async function importBackup(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`that file is over ${MOST_MEGABYTES} MB, which is the most for a backup`);
  }
  return sentencesOf(await restore(await textOf(file)));
}

/** @param {Report} report */
function sentencesOf({ added, continued, parted, unkept, isIncomplete }) {
  const games = (/** @type {number} */ count) => counted(count, "game");
  return [
    unkept
      ? `This browser’s storage would not take ${games(unkept)} from the backup. What it did not take will be gone when you close this tab, so keep the file.`
      : "The backup’s games are merged with yours.",
    added + continued + parted === 0 && "It had no game or move that was not here already.",
    added > 0 && `It added ${games(added)}.`,
    continued > 0 &&
      `It had further moves in ${games(continued)} of yours, and those are now played here too.`,
    parted > 0 &&
      `It went another way in ${games(parted)} of yours. Your table is as you left it, and the history has both ways.`,
    isIncomplete && "The backup was made while some games could not be read, so it lacks those.",
  ].flatMap((sentence) => sentence || []);
}
