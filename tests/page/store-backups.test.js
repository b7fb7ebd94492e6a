/** What an import does to the games here, what it tells the player, and when to advise a backup. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./store/browser.js";
import {
  atTable,
  endings,
  importFrom,
  move,
  movesOn,
  newTab,
  play,
  winDeal,
} from "./store/player.js";
import { fixture, GAME, newWorld, worldOfFourGames } from "./store/world.js";

const CROSS = "four-seasons";
const MERGED = "The backup’s games are merged with yours.";

/** Import a text as a file, and return the sentences that the player is told. */
const importText = ({ page }, text) => page.importBackup(new Blob([text]));
const backupOf = async ({ page }) => (await page.makeBackup()).text;

/** Return a tab on each of two devices, which have one game of deal 617 with one card drawn. */
async function twoDevicesWithOneGame() {
  const world = worldOfFourGames();
  const [here, there] = [await newTab({}, world), await newTab({}, world)];
  here.page.open({ game: CROSS, deal: "617" });
  move(here, "d");
  await importFrom(here, there);
  there.page.open({ game: CROSS });
  return [here, there];
}

test("the longer copy of a game stays, whichever way it is imported", async () => {
  const [here, there] = await twoDevicesWithOneGame();
  move(there, "d d d");
  assert.deepEqual(await importText(there, await backupOf(here)), [
    MERGED,
    "It had no game or move that was not here already.",
  ]);
  await there.load();
  assert.equal(movesOn(there), "d d d d");
  assert.deepEqual(await importText(here, await backupOf(there)), [
    MERGED,
    "It had further moves in 1 game of yours, and those are now played here too.",
  ]);
  await here.browser.settle();
  assert.deepEqual(
    [movesOn(here), endings(here, CROSS)],
    ["d d d d", ["Unfinished after 4 moves"]],
  );
});

test("copies that part both stay, and giving one up leaves the other", async () => {
  const [here, there] = await twoDevicesWithOneGame();
  move(there, "w-3");
  move(here, "d");
  await importFrom(there, here);
  assert.equal(movesOn(here), "d d");
  here.page
    .listed(CROSS)
    .find(({ moves }) => moves.includes("w-3"))
    .reopen();
  assert.equal(movesOn(here), "d w-3");
  here.page.game.sitting.giveUp();
  assert.deepEqual(endings(here, CROSS).sort(), [
    "Given up after 2 moves",
    "Unfinished after 2 moves",
  ]);
});

for (const [how, isRestarted] of Object.entries({ "played on": false, restarted: true })) {
  test(`a game that another device ${how} and gave up goes on here`, async () => {
    const [here, there] = await twoDevicesWithOneGame();
    if (isRestarted) there.page.game.restart();
    move(there, "d");
    there.page.game.sitting.giveUp();
    move(here, "w-3");
    const told = await importText(here, await backupOf(there));
    assert.match(told.at(-1), /^It went another way in 1 game of yours\./);
    await here.load();
    move(here, "d");
    const [latest, ...earlier] = endings(here, CROSS);
    assert.deepEqual([movesOn(here), latest], ["d w-3 d", "Unfinished after 3 moves"]);
    assert.ok(earlier.some((ending) => ending.startsWith("Given up")));
  });
}

test("an import adds its settings, and takes back none that was chosen here", async () => {
  const [here, there] = [await newTab(), await newTab()];
  here.page.changeSettings({ theme: "dark" });
  there.page.changeSettings({ fourColours: true, theme: "light" });
  await importFrom(there, here);
  assert.deepEqual([here.page.settings.theme, here.page.settings.fourColours], ["dark", true]);
});

test("a win that was unaided on another device stays so, though a move was undone here", async () => {
  const world = newWorld();
  const here = await atTable(world, 3);
  const there = await atTable(world);
  await importFrom(here, there);
  play(there, 1);
  here.page.game.undo();
  const beforeTheWin = await backupOf(here);
  await importFrom(there, here);
  await here.page.restore(beforeTheWin);
  assert.equal(here.page.statistics(GAME).unaided, 1);
  assert.match(endings(here).join(), /^Won in \d:\d\d$/);
});

test("an earlier backup does not bring back a game that was given up", async () => {
  const tab = await atTable(newWorld(), 1);
  const earlier = await backupOf(tab);
  tab.page.game.sitting.giveUp();
  await tab.page.restore(earlier);
  assert.deepEqual(endings(tab), ["Given up after 15 moves"]);
});

test("no game with real cards takes the place of another", async () => {
  const world = worldOfFourGames();
  const [here, there, elsewhere] = [
    await newTab({}, world),
    await newTab({}, world),
    await newTab({}, world),
  ];
  const drawing = (...drawn) => ({
    game: CROSS,
    cards: ["7D", "AD", "5C", "3S", "5S", "8C", ...drawn, "..."],
    moves: drawn.map(() => "d"),
  });
  here.page.open(drawing("2H"));
  here.page.open(drawing("3H", "4H"));
  there.page.open(drawing("5H", "6H", "7H"));
  await importFrom(there, here);
  assert.deepEqual(here.page.game.record.cards, drawing("3H", "4H").cards);
  await importFrom(here, elsewhere);
  assert.deepEqual(endings(elsewhere, CROSS).sort(), [
    "Unfinished after 1 move",
    "Unfinished after 2 moves",
    "Unfinished after 3 moves",
  ]);
});

test("a bad backup is refused whole, with its cause", async () => {
  const tab = await newTab();
  const sound = JSON.parse(fixture("browser-backup-1"));
  const endless = { ...sound.saves[0], turns: Array(10_001).fill("d") };
  for (const [changes, cause] of [
    [{ format: "other" }, /not a backup of your games/],
    [{ version: 5 }, /later version/],
    [{ results: [...sound.results, { game: 7 }] }, /game 6 in the backup is damaged/],
    [{ saves: [endless] }, /over the limit of 10,000 moves/],
    [{ version: 2, attempts: [{ id: "a" }] }, /game 1 in the backup is damaged/],
  ]) {
    await assert.rejects(importText(tab, JSON.stringify({ ...sound, ...changes })), cause);
  }
  await tab.load();
  assert.deepEqual([tab.browser.stored(), tab.page.allAttempts()], [[], []]);
});

test("an import says how many games storage would not take, and not that they are merged", async () => {
  const tab = await newTab();
  tab.browser.fails = { writing: "QuotaExceededError", archive: "UnknownError" };
  const told = (await importText(tab, fixture("browser-backup-2"))).join(" ");
  assert.match(told, /would not take 4 games/);
  assert.doesNotMatch(told, /merged/);
});

test("a backup that was made while the archive could not be read says so on import", async () => {
  const tab = await atTable(newWorld(), 1);
  tab.browser.fails.archive = "UnknownError";
  const told = await importText(await newTab(), await backupOf(tab));
  assert.match(told.at(-1), /made while some games could not be read/);
});

/** Return a tab of a browser that gives this answer once it is asked to keep its storage. */
function tabThatIsAsked(isGranted) {
  const browser = new Browser(newWorld());
  const storage = {
    requests: 0,
    persist: async () => storage.requests++,
    persisted: async () => storage.requests > 0 && isGranted,
  };
  browser.navigator.storage = storage;
  return browser.newTab();
}

/** Draw once in each of these deals. */
function begin(tab, deals) {
  for (const deal of deals) {
    tab.page.open({ game: GAME, deal });
    move(tab, "d");
  }
}

const NINE_DEALS = [..."123456789"];

test("a browser that grants persistence is asked once, and its player is never warned", async () => {
  const tab = await tabThatIsAsked(true);
  begin(tab, [...NINE_DEALS, "10"]);
  assert.equal(tab.browser.navigator.storage.requests, 1);
  assert.equal(await tab.page.isErasureWarningDue(), false);
});

test("without persistence, the player is warned of erasure after ten games, and only once", async () => {
  const tab = await tabThatIsAsked(false);
  begin(tab, NINE_DEALS);
  assert.equal(await tab.page.isErasureWarningDue(), false);
  begin(tab, ["10"]);
  assert.equal(await tab.page.isErasureWarningDue(), true);
  tab.page.noteErasureWarned();
  await tab.load();
  assert.equal(await tab.page.isErasureWarningDue(), false);
});

test("three wins are worth the warning too", async () => {
  const tab = await tabThatIsAsked(false);
  for (const deal of ["1", "2", "3"]) winDeal(tab, deal);
  assert.equal(await tab.page.isErasureWarningDue(), true);
});
