/** What a player does in a simulated tab, and what the history then says. */

import { Browser } from "./browser.js";
import { DECKS, GAME, playOn, worldOfFourGames } from "./world.js";

/** Return a tab at the home page of a new browser, whose local storage held these entries. */
export async function newTab(stored = {}, world = worldOfFourGames()) {
  const browser = new Browser(world);
  browser.store(stored);
  const tab = await browser.newTab();
  await browser.settle();
  return tab;
}

/** Return a tab of a new browser, with so many gestures made in a game of the first deck. */
export async function atTable(world, gestures = 0) {
  const tab = await new Browser(world).newTab();
  tab.page.open({ game: GAME, cards: DECKS[0] });
  play(tab, gestures);
  return tab;
}

/** Make so many gestures in a game of one of the decks, a second apart. The fourth wins it. */
export function play(tab, gestures) {
  for (let gesture = 0; gesture < gestures; gesture++) {
    tab.browser.world.now += 1000;
    playOn(tab);
  }
}

/** Make these moves, which have spaces between them, each as a gesture of its own. */
export function move({ page: { game } }, moves) {
  for (const each of moves.split(" ")) game.play(game.ahead([each]));
}

/** Open a deal, and tell the store directly that it is won, since only that fact matters here. */
export function winDeal({ page }, deal, visit = {}) {
  page.open({ game: GAME, deal }, visit);
  page.game.sitting.play("d", { state: "won", home: 52, elapsed: 1 });
}

/** Import one tab's backup in another, and return the import's report. */
export async function importFrom(from, to) {
  const report = await to.page.restore((await from.page.makeBackup()).text);
  await to.browser.settle();
  return report;
}

/** Return how the history says that each game ended, the latest first. */
export const endings = ({ page }, game = GAME) => page.listed(game).map(page.endingOf);

/** Return the moves that stand on a tab's table, with spaces between them. */
export const movesOn = ({ page }) => page.game.record.moves.join(" ");
