/** Particular histories of a player's data, each of which has gone wrong in some release. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Browser } from "./store/browser.js";
import { DECKS, GAME, newWorld, playOn } from "./store/world.js";

const DAY_MS = 86_400_000;
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8");
const history = ({ page }, game = GAME) => page.rows(game).map(({ state, at }) => `${state} ${at}`);

async function atTable(world, gestures = 0) {
  const tab = await new Browser(world).newTab();
  tab.page.open({ game: GAME, cards: DECKS[0] });
  play(tab, gestures);
  return tab;
}

function play(tab, gestures) {
  for (let gesture = 0; gesture < gestures; gesture++) {
    tab.browser.world.now += 1000;
    playOn(tab);
  }
}

async function carry(from, to) {
  const report = await to.page.restore((await from.page.makeBackup()).text);
  await to.browser.settle();
  return report;
}

/** Two devices with one game, of two gestures. */
async function shared() {
  const world = newWorld();
  const [here, there] = [await atTable(world, 2), await atTable(world)];
  await carry(here, there);
  return [here, there];
}

const gains = ({ added, continued, parted }) => [added, continued, parted];

test("opening, reloading and following a game write nothing", async () => {
  const tab = await atTable(newWorld());
  assert.equal(tab.browser.writes, 0);
  play(tab, 1);
  const idle = await tab.browser.newTab(tab.location.href);
  await idle.load();
  const before = tab.browser.writes;
  play(tab, 1);
  await tab.browser.settle();
  assert.deepEqual([tab.browser.writes - before, idle.page.game.at], [1, 30]);
});

test("a backup that only played on carries the table on, whatever undoing came between", async () => {
  const [here, there] = await shared();
  here.page.game.undo();
  here.page.game.redo();
  play(there, 1);
  assert.deepEqual(gains(await carry(there, here)), [0, 1, 0]);
  assert.deepEqual([here.page.game.at, history(here)], [45, ["open 45"]]);
  assert.deepEqual(gains(await carry(there, here)), [0, 0, 0]);
  assert.deepEqual(gains(await carry(here, there)), [0, 0, 0]);
});

test("a backup that played on and then undid leaves the table, and is kept beside it", async () => {
  const [here, there] = await shared();
  play(there, 1);
  there.page.game.rewind(15);
  assert.deepEqual(gains(await carry(there, here)), [0, 0, 1]);
  await here.load();
  assert.deepEqual([here.page.game.at, history(here).sort()], [30, ["open 15", "open 30"]]);
});

for (const leave of ["giveUp", "restart"]) {
  test(`a ${leave} on another device does not end the game here`, async () => {
    const [here, there] = await shared();
    (leave === "restart" ? there.page.game : there.page.game.sitting)[leave]();
    await carry(there, here);
    play(here, 2);
    assert.equal(here.page.statistics(GAME).won, 1);
    assert.equal(here.page.game.attempt.follows, undefined);
  });
}

test("a game's own past does not come back beside its win", async () => {
  const tab = await atTable(newWorld(), 2);
  const { text } = await tab.page.makeBackup();
  tab.page.game.undo();
  play(tab, 3);
  assert.deepEqual(gains(await tab.page.restore(text)), [0, 0, 0]);
  assert.deepEqual(history(tab), ["won 59"]);
});

test("a tab follows another's restart, and the taking back of it", async () => {
  const tab = await atTable(newWorld(), 2);
  const other = await tab.browser.newTab(tab.location.href);
  for (const [act, moves] of [
    ["restart", 0],
    ["undo", 30],
    ["restart", 0],
  ]) {
    tab.page.game[act]();
    await tab.browser.settle();
    assert.deepEqual(
      [other.page.game.attempt.id, other.page.game.at],
      [tab.page.game.attempt.id, moves],
    );
  }
  play(other, 1);
  await tab.browser.settle();
  play(tab, 1);
  assert.deepEqual(history(tab), ["open 30", "restarted 30"]);
});

/** Only the fact of the win matters here, so it is told to the store directly. */
function winDeal({ page }, deal, visit = {}) {
  page.open({ game: GAME, deal }, visit);
  page.game.sitting.play("d", { state: "won", home: 52, elapsed: 1 });
}

test("a daily deal counts for its day however it is opened, but never for a day to come", async () => {
  const world = { ...newWorld(), now: new Date(2027, 0, 2, 12).getTime() };
  const tab = await new Browser(world).newTab();
  for (const deal of ["7", "8", "9"]) winDeal(tab, deal);
  world.now += DAY_MS;
  assert.deepEqual([...tab.page.statistics(GAME).daysWon], ["2027-01-01", "2027-01-02"]);
});

test("a streak outlasts a flight across the date line", async () => {
  process.env.TZ = "Pacific/Auckland";
  const world = { ...newWorld(), now: Date.UTC(2027, 0, 1, 20) };
  const tab = await new Browser(world).newTab();
  winDeal(tab, "7", { day: "2027-01-01" });
  winDeal(tab, "8");
  process.env.TZ = "Pacific/Honolulu";
  assert.equal(new Date(world.now).getDate(), 1);
  assert.equal(tab.page.dailyStreak(), 2);
});

test("with no storage working, an import writes little, says so, and is kept later", async () => {
  const world = newWorld();
  const [there, here] = [await atTable(world), await atTable(world)];
  for (let deal = 100; deal < 500; deal++) {
    winDeal(there, String(deal));
    await there.browser.settle();
  }
  here.browser.fails = { writing: "QuotaExceededError", archive: "UnknownError" };
  assert.equal((await carry(there, here)).unkept, 400);
  assert.ok(here.browser.writes < 10);
  assert.deepEqual((await here.page.makeBackup()).lacks, ["unread"]);
  await here.browser.heal();
  await here.load();
  assert.equal(here.page.statistics(GAME).won, 400);
});

test("what version 2 had in the archive, over it, and with real cards opens whole", async () => {
  const [{ archive, local }, browser] = [
    JSON.parse(fixture("browser-archive-2")),
    new Browser(newWorld()),
  ];
  await browser.archive(archive);
  for (const [key, entry] of Object.entries(local))
    browser.items.set(`almanac:${key}`, JSON.stringify(entry));
  const tab = await browser.newTab();
  const told = (each) =>
    each.page
      .rows("four-seasons")
      .map(({ attempt, state, moves, at }) => `${attempt.deal ?? "real"} ${state} ${moves} ${at}`);
  const expected = [
    "617 open d,w-3 2",
    "6 open d,d 2",
    "5 given up d,d,d,d 4",
    "5 open d,w-1 2",
    "real open d,w-3 2",
  ];
  assert.deepEqual(told(tab), expected);
  await tab.load();
  const other = await atTable(browser.world);
  await carry(tab, other);
  assert.deepEqual([told(tab), told(other), [...tab.page.troubles]], [expected, expected, []]);
});

test("games with real cards from a backup of version 2 join those that are here", async () => {
  const { local } = JSON.parse(fixture("browser-archive-2"));
  const [backup, tab] = [JSON.parse(fixture("browser-backup-2")), await atTable(newWorld())];
  const real = local["real:four-seasons"];
  for (const game of [real, { ...real, cards: ["KD", ...real.cards.slice(1)] }, real]) {
    await tab.page.restore(JSON.stringify({ ...backup, attempts: [], real: [game] }));
  }
  assert.deepEqual(history(tab, "four-seasons"), ["open 2", "open 2"]);
});

test("a game with real cards is carried on by a later backup of it, and not by an earlier", async () => {
  const { local } = JSON.parse(fixture("browser-archive-2"));
  const [backup, tab] = [JSON.parse(fixture("browser-backup-2")), await atTable(newWorld())];
  const later = local["real:four-seasons"];
  const earlier = { ...later, cards: later.cards.toSpliced(-2, 1), moves: [] };
  const take = async (game) =>
    gains(await tab.page.restore(JSON.stringify({ ...backup, attempts: [], real: [game] })));
  await take(earlier);
  assert.deepEqual(await take(later), [0, 1, 0]);
  assert.deepEqual(await take(earlier), [0, 0, 0]);
  assert.deepEqual(history(tab, "four-seasons"), ["open 2"]);
});

test("a backup that only stepped back and forth is not said to carry a game on", async () => {
  const [here, there] = await shared();
  there.page.open({ game: GAME });
  there.page.game.undo();
  there.page.game.redo();
  assert.deepEqual(gains(await carry(there, here)), [0, 0, 0]);
});

test("a game's address means the game played here, though an import brought a later one", async () => {
  const world = newWorld();
  const here = await atTable(world, 1);
  const there = await new Browser(world).newTab();
  there.page.open({ game: GAME, cards: DECKS[1] });
  play(there, 2);
  await carry(there, here);
  const later = await here.browser.newTab();
  later.page.open({ game: GAME });
  assert.equal(later.page.game.attempt.id, here.page.game.attempt.id);
});
