/** Showing whatever the address asks for. */

/** @import {GameInfo, GameRecord} from "../types.js" */
/** @import {Part} from "./parts.js" */

import { addSprites } from "../art/sprites.js";
import { Refused } from "../engine/connection.js";
import { byId } from "../lib/dom.js";
import { language, t } from "../lib/language.js";
import { Backoff } from "../lib/timers.js";
import { normalisedRecord, openGame } from "../play/opening.js";
import { findGame, hasDealsOf, hasHouseRules } from "../rules/catalogue.js";
import { RuleError } from "../rules/errors.js";
import { clearAlert, showAlert } from "../shell/alerts.js";
import { isReading, showArticle, untilArticleIsDue } from "../shell/article.js";
import { chooseLanguageByPlaying, reloadIfLanguageRestored } from "../shell/languages.js";
import { addressOf, goInstead, navigated, outdated, readAddress } from "../shell/navigation.js";
import { showNotice } from "../shell/notice.js";
import {
  restoreScroll,
  savedScrollPosition,
  scrollPositionAtLoad,
} from "../shell/reading-place.js";
import { stopStrayPresses } from "../shell/strays.js";
import { loadStore } from "../store/loading.js";
import { settings } from "../store/settings.js";
import { advice, extras, homePage } from "./parts.js";
import { watchStorage } from "./storage-alerts.js";
import { showTable } from "./table.js";

let screen = new AbortController();

/**
 * Load the store, show the screen for the address, and follow the address from then on. The
 * catalogue must have been filled in.
 * @param {string[]} sprites
 */
export async function begin(sprites) {
  dispatchEvent(new Event("begun"));
  document.documentElement.lang = language.code;
  byId("announcer").ariaLabel = t("Moves");
  watchStorage();
  stopStrayPresses();
  history.scrollRestoration = "manual";
  addSprites(sprites);
  const chosenLanguage = settings.language;
  await loadStore();
  reloadIfLanguageRestored(chosenLanguage);
  chooseLanguageByPlaying();
  navigated.listen((way) => {
    extras.loaded?.closeDialog();
    const place = way === "back" ? wantedPlace() : 0;
    if (!place) scrollTo(0, 0);
    route(place);
  });
  outdated.listen(() => route());
  // A reader may have scrolled before this script came.
  return route(scrollY ? 0 : scrollPositionAtLoad);
}

/** Return where to scroll after Back or Forward: to the article, or to the saved position. */
const wantedPlace = () => (location.hash === "#article" ? "article" : savedScrollPosition());

/**
 * Show the screen and the article for the address. The old screen stays in sight, but inert, until
 * the new one is ready. A bad link leads home, with a banner that says why.
 * @param {number | "article"} place Where to scroll to once the article is there. With 0, nowhere.
 */
async function route(place = 0) {
  screen.abort();
  screen = new AbortController();
  const { signal } = screen;
  clearAlert("link");
  byId("screen").inert = true;
  try {
    const arrival = showRules(await showScreen(signal), signal);
    if (place) restoreScroll(place, arrival, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refused || error instanceof RuleError)) throw error;
    goInstead(addressOf());
    showAlert("link", t("That link cannot be opened: {cause}.", { cause: error.message }));
  }
}

/**
 * Show the table or the home page for the address, and return the table's game, if there is one.
 * @param {AbortSignal} closed
 */
async function showScreen(closed) {
  const address = readAddress();
  let info = findGame(address.game);
  if (address.game && !info) info = (await loadUntilHere(extras, closed)).requireGame(address.game);
  if (!info) await loadUntilHere(homePage, closed);
  // A static page comes with its own game's deals alone. The others' come with any later part.
  else if (!hasDealsOf(info.standard)) await loadUntilHere(advice, closed);
  const record = info && (await readRecord({ ...address, game: info.name }, closed));
  const game = info && record && openGame(info, record, history.state ?? {}, closed);
  byId("screen").inert = false;
  if ((window === top || document.hasFocus()) && !isReading())
    byId("screen").focus({ preventScroll: true });
  document.documentElement.classList.toggle("at-table", Boolean(game));
  if (info && game) showTable(game, info);
  else homePage.loaded?.showHome(closed);
  return info;
}

/**
 * Show the article of a game, or with none that of the home page, and wait until it is there. A
 * game with house rules gets its own rules in place of the standard game's.
 * @param {GameInfo | undefined} info
 * @param {AbortSignal} closed
 */
async function showRules(info, closed) {
  const isHouseGame = info !== undefined && hasHouseRules(info);
  document.documentElement.classList.toggle("has-house-rules", isHouseGame);
  const arrival = showArticle(info?.standard ?? "home");
  await Promise.all([arrival, isHouseGame && !extras.loaded && untilArticleIsDue()]);
  if (isHouseGame)
    await extras.use(({ showHouseArticle }) => showHouseArticle(info, closed), closed);
}

/**
 * Return a later part of the page, trying again and again until it arrives. Throw if `closed` has
 * aborted after a try.
 * @template Module
 * @param {Part<Module>} part
 * @param {AbortSignal} closed
 */
async function loadUntilHere(part, closed) {
  const backoff = new Backoff(1000, 30_000);
  while (!part.loaded) {
    await part.need().catch(() => backoff.pause());
    closed.throwIfAborted();
  }
  return part.loaded;
}

/**
 * Return an address's record in plain notation, with a notice for as long as the engine has to read
 * it.
 * @param {GameRecord} address
 * @param {AbortSignal} closed
 */
async function readRecord(address, closed) {
  const done = new AbortController();
  const sayWaiting = () =>
    extras.use(({ waiting }) => {
      const words = waiting(t("Reading the link…"));
      showNotice(words);
      done.signal.onabort = () => words.remove();
    }, done.signal);
  const timer = setTimeout(sayWaiting);
  try {
    const record = await normalisedRecord(address, closed);
    closed.throwIfAborted();
    return record;
  } finally {
    clearTimeout(timer);
    done.abort();
  }
}
