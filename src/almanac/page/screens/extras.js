/**
 * The part of the page that the first move and the first hint do without. It is loaded after them.
 */

export { hintsOf } from "../coach/advice.js";
export { startLesson } from "../coach/lesson.js";
export { startPracticeTask } from "../coach/practice.js";
export { review } from "../coach/review.js";
export { keepScore } from "../coach/scoring.js";
export { installTutor } from "../coach/tutor.js";
export { replayGame, watchItPlayed } from "../coach/watch.js";
export { openCalendar } from "../dialogs/calendar.js";
export { openDeals } from "../dialogs/deals.js";
export { requireGame } from "../dialogs/game-names.js";
export { openCourse, openCourses } from "../dialogs/learn.js";
export { openMenu } from "../dialogs/menu.js";
export { openSettings } from "../dialogs/settings.js";
export { openShare } from "../dialogs/share.js";
export { openStatistics } from "../dialogs/statistics.js";
export { openUnseen } from "../dialogs/unseen.js";
export { offerSpreads } from "../input/spread.js";
export { downloadBackup } from "../shell/backups.js";
export { closeDialog, closeDialogOn } from "../shell/dialog.js";
export { keepOffline } from "../shell/offline.js";
export { sound } from "../shell/sounds.js";
export { waiting } from "../shell/waiting.js";
export { beginLesson } from "../stage/exercises.js";
export { watchForEnding } from "./ending.js";
export { showHouseArticle } from "./house-article.js";
export { followRealTable } from "./real-table.js";
export { layTrialTable } from "./trial-table.js";
