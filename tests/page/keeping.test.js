/** Particular histories of a player's data, each of which has gone wrong in some release. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./store/browser.js";
import { atTable, importFrom, play, winDeal } from "./store/player.js";
import { DECKS, fixture, GAME, newWorld } from "./store/world.js";

const DAY_MS = 86_400_000;
const brief = ({ state, at }) => `${state} ${at}`;
const history = ({ page }, game = GAME) => page.listed(game).map(brief);
const offered = ({ page }) => page.rows(GAME).map(brief);

/** Return a tab on each of two devices that have one game, of two gestures. */
async function twoDevicesWithOneGame() {
  const world = newWorld();
  const here = await atTable(world, 2);
  const there = await atTable(world);
  await importFrom(here, there);
  return [here, there];
}

/** Return how many games an import added, continued and parted from. */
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
  const [here, there] = await twoDevicesWithOneGame();
  here.page.game.undo();
  here.page.game.redo();
  play(there, 1);
  assert.deepEqual(gains(await importFrom(there, here)), [0, 1, 0]);
  assert.deepEqual([here.page.game.at, history(here)], [45, ["open 45"]]);
  assert.deepEqual(gains(await importFrom(there, here)), [0, 0, 0]);
  assert.deepEqual(gains(await importFrom(here, there)), [0, 0, 0]);
});

test("a backup that played on and then undid leaves the table, and is kept beside it", async () => {
  const [here, there] = await twoDevicesWithOneGame();
  play(there, 1);
  there.page.game.rewind(15);
  assert.deepEqual(gains(await importFrom(there, here)), [0, 0, 1]);
  await here.load();
  assert.deepEqual([here.page.game.at, offered(here).sort()], [30, ["open 15", "open 30"]]);
});

for (const leave of ["giveUp", "restart"]) {
  test(`a ${leave} on another device does not end the game here`, async () => {
    const [here, there] = await twoDevicesWithOneGame();
    (leave === "restart" ? there.page.game : there.page.game.sitting)[leave]();
    await importFrom(there, here);
    play(here, 2);
    assert.equal(here.page.statistics(GAME).won, 1);
    assert.equal(here.page.game.attempt.follows, undefined);
  });
}

const ENDINGS = {
  "given up": (tab) => tab.page.game.sitting.giveUp(),
  restarted: (tab) => tab.page.game.restart(),
  "undone and won"(tab) {
    tab.page.game.undo();
    play(tab, 3);
  },
};

for (const [name, end] of Object.entries(ENDINGS)) {
  test(`a copy that was never played on leaves no twin when its game is ${name}`, async () => {
    const [here, there] = await twoDevicesWithOneGame();
    end(here);
    const expected = offered(here);
    assert.equal((await importFrom(here, there)).followed, 1);
    await importFrom(there, here);
    assert.deepEqual([offered(here), offered(there)], [expected, expected]);
  });

  test(`a game ${name} elsewhere stays on its first table, and the histories agree`, async () => {
    const [here, there] = await twoDevicesWithOneGame();
    end(there);
    const expected = offered(there);
    await importFrom(here, there);
    await importFrom(there, here);
    await here.load();
    assert.deepEqual([history(here), offered(there)], [expected, expected]);
    assert.deepEqual([here.page.game.sitting.state, here.page.game.at], ["open", 30]);
  });
}

test("the twin that version 3 made of an imported game is gone", async () => {
  const given = JSON.parse(fixture("browser-storage-3"))["attempt:k1"];
  const [ending] = given.lines;
  const twin = { ...ending, journal: "d,d,", since: 4 };
  const browser = new Browser(newWorld());
  await browser.archive([{ ...given, lines: [twin, { ...ending, since: ending.journal.length }] }]);
  assert.deepEqual((await browser.newTab()).page.rows("four-seasons").map(brief), ["given up 2"]);
});

test("a game given up with the clock ten years ahead comes before those played after it", async () => {
  const tab = await atTable(newWorld());
  tab.browser.skew = 3650 * DAY_MS;
  play(tab, 1);
  tab.page.game.sitting.giveUp();
  tab.page.open({ game: GAME, cards: DECKS[1] });
  play(tab, 1);
  tab.browser.skew = 0;
  await tab.load();
  for (const deal of ["101", "102", "103"]) winDeal(tab, deal);
  tab.page.open({ game: GAME, cards: DECKS[2] });
  play(tab, 2);
  tab.page.open({ game: GAME });
  assert.deepEqual([tab.page.statistics(GAME).streak, tab.page.game.at], [3, 30]);
  assert.equal(new Date(tab.page.listed(GAME)[0].playedAt).getFullYear(), 2027);
});

test("open games, imported ones too, come back when either store is erased in turn", async () => {
  const world = newWorld();
  const here = await atTable(world, 1);
  const there = await atTable(world, 2);
  const { browser } = here;
  await importFrom(there, here);
  world.now += 30 * DAY_MS;
  const erasures = [() => browser.items.clear(), () => browser.eraseIndexedDB()];
  for (const erase of [...erasures, ...erasures]) {
    await browser.whileClosed(erase);
    assert.deepEqual([here.page.game.at, history(here)], [15, ["open 30", "open 15"]]);
  }
});

test("moves that local storage had not put on disk come back, and are then in both stores", async () => {
  const tab = await atTable(newWorld(), 1);
  const { browser } = tab;
  const onDisk = new Map(browser.items);
  play(tab, 2);
  await browser.whileClosed(() => Object.assign(browser, { items: onDisk }));
  await browser.whileClosed(() => browser.eraseIndexedDB());
  assert.deepEqual([tab.page.game.at, history(tab)], [45, ["open 45"]]);
});

const BAD_FIELDS = [
  (attempt) => Object.assign(attempt, { score: 5000 }),
  (attempt) => Object.assign(attempt, { playedAt: 9e15, missed: 7 }),
  (attempt) => Object.assign(attempt, { days: [...attempt.days, "2027-02-30"] }),
  (attempt) => Object.assign(attempt.lines[0], { playedAt: 9e15, home: 5000 }),
  (attempt) => Object.assign(attempt.wins[0], { at: "noon", elapsed: -1 }),
  (attempt) => attempt.lines.push({ journal: "<d>" }, null),
];

for (const where of ["local storage", "the archive", "a backup"]) {
  test(`a bad field of a game in ${where} costs no other, and is set aside`, async () => {
    for (const spoil of BAD_FIELDS) {
      const attempt = JSON.parse(fixture("browser-storage-3"))["attempt:k0"];
      spoil(attempt);
      const browser = new Browser(newWorld());
      if (where === "the archive") await browser.archive([attempt]);
      if (where === "local storage")
        browser.items.set("almanac:attempt:k0", JSON.stringify(attempt));
      const tab = await browser.newTab();
      const backup = { ...JSON.parse(fixture("browser-backup-3")), attempts: [attempt] };
      if (where === "a backup") await tab.page.restore(JSON.stringify(backup));
      assert.deepEqual([...tab.page.troubles], ["damaged"]);
      await browser.whileClosed(() => {});
      const { won, bestTime, daysWon } = tab.page.statistics("four-seasons");
      assert.deepEqual([won, bestTime, [...daysWon]], [1, 65_000, ["2027-01-01"]]);
      const [row, ...others] = tab.page.listed("four-seasons");
      assert.ok(!(row.attempt.score > 100) && new Date(row.playedAt).toJSON());
      assert.deepEqual([row.at, others, [...tab.page.troubles]], [97, [], []]);
      assert.equal(Object.keys(JSON.parse((await tab.page.makeBackup()).text).aside).length, 1);
    }
  });
}

test("an order that no browser could have given upsets no later game", async () => {
  const tab = await atTable(newWorld());
  const backup = JSON.parse(fixture("browser-backup-4"));
  backup.attempts[1].lostOrder = Number.MAX_SAFE_INTEGER;
  await tab.page.restore(JSON.stringify(backup));
  winDeal(tab, "101");
  tab.page.open({ game: GAME, cards: DECKS[1] });
  play(tab, 1);
  tab.page.game.sitting.giveUp();
  winDeal(tab, "102");
  assert.equal(tab.page.statistics(GAME).streak, 1);
});

test("a game is stored without a field that could not be read back", async () => {
  const tab = await atTable(newWorld(), 1);
  tab.page.game.sitting.note({ score: 137.5, hinted: true });
  await tab.load();
  const { score, hinted } = tab.page.game.attempt;
  assert.deepEqual([score, hinted, [...tab.page.troubles]], [undefined, true, []]);
});

test("a save that version 1 gave up is converted with its result, wherever each lies", async () => {
  const stored = JSON.parse(fixture("browser-storage-3"))["attempt:k1"];
  const { lostAt, ...facts } = stored;
  const save = { ...facts, lines: [{ ...stored.lines[0], journal: "d,d,", isFromSave: true }] };
  const browser = new Browser(newWorld());
  await browser.archive([{ ...stored, id: "result:four-seasons:5", lines: [] }]);
  browser.items.set("almanac:attempt:k1", JSON.stringify(save));
  const tab = await browser.newTab();
  await browser.whileClosed(() => {});
  assert.deepEqual(tab.page.rows("four-seasons").map(brief), ["given up 2"]);
  assert.doesNotMatch((await tab.page.makeBackup()).text + [...browser.items], /isFromSave/);
});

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

test("today's and yesterday's dailies count however they are opened, but never tomorrow's", async () => {
  const world = { ...newWorld(), now: new Date(2027, 0, 2, 12).getTime() };
  const tab = await new Browser(world).newTab();
  for (const deal of ["7", "8", "9"]) winDeal(tab, deal);
  world.now += DAY_MS;
  assert.deepEqual([...tab.page.statistics(GAME).daysWon], ["2027-01-01", "2027-01-02"]);
});

test("an older daily counts only if it is opened as one, and New deals no recent one", async () => {
  const world = { ...newWorld(), now: new Date(2027, 0, 3, 12).getTime() };
  const tab = await new Browser(world).newTab();
  for (let tries = 0; tries < 20; tries++) {
    tab.page.open({ game: GAME });
    assert.equal(tab.page.game.attempt.deal, "7");
  }
  winDeal(tab, "7");
  assert.deepEqual([...tab.page.statistics(GAME).daysWon], []);
  winDeal(tab, "7", { day: "2027-01-01" });
  assert.deepEqual([...tab.page.statistics(GAME).daysWon], ["2027-01-01"]);
});

test("version 3's win of a recent daily keeps its day, even if its deals come late", async () => {
  const world = newWorld();
  const { cards, ...won } = JSON.parse(fixture("browser-storage-3"))["attempt:k0"];
  const playedAt = new Date(2027, 0, 3, 12).getTime();
  const browser = new Browser(world);
  await browser.archive([{ ...won, game: GAME, deal: "8", days: [], playedAt }]);
  const { deals } = world.catalogue;
  world.catalogue.deals = {};
  const tab = await browser.newTab();
  await browser.whileClosed(() => Object.assign(world.catalogue, { deals }));
  assert.deepEqual([...tab.page.statistics(GAME).daysWon], ["2027-01-02"]);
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
  const there = await atTable(world);
  const here = await atTable(world);
  for (let deal = 100; deal < 500; deal++) {
    winDeal(there, String(deal));
    await there.browser.settle();
  }
  here.browser.fails = { writing: "QuotaExceededError", archive: "UnknownError" };
  assert.equal((await importFrom(there, here)).unkept, 400);
  assert.ok(here.browser.writes < 10);
  assert.deepEqual((await here.page.makeBackup()).lacks, ["unread"]);
  await here.browser.heal();
  await here.load();
  assert.equal(here.page.statistics(GAME).won, 400);
});

test("what version 2 had in the archive, over it, and with real cards opens whole", async () => {
  const { archive, local } = JSON.parse(fixture("browser-archive-2"));
  const browser = new Browser(newWorld());
  await browser.archive(archive);
  browser.store(local);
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
  await importFrom(tab, other);
  assert.deepEqual([told(tab), told(other), [...tab.page.troubles]], [expected, expected, []]);
});

test("games with real cards from a backup of version 2 join those that are here", async () => {
  const { local } = JSON.parse(fixture("browser-archive-2"));
  const backup = JSON.parse(fixture("browser-backup-2"));
  const tab = await atTable(newWorld());
  const real = local["real:four-seasons"];
  for (const game of [real, { ...real, cards: ["KD", ...real.cards.slice(1)] }, real]) {
    await tab.page.restore(JSON.stringify({ ...backup, attempts: [], real: [game] }));
  }
  assert.deepEqual(history(tab, "four-seasons"), ["open 2", "open 2"]);
});

test("a game with real cards is carried on by a later backup of it, and not by an earlier", async () => {
  const { local } = JSON.parse(fixture("browser-archive-2"));
  const backup = JSON.parse(fixture("browser-backup-2"));
  const tab = await atTable(newWorld());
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
  const [here, there] = await twoDevicesWithOneGame();
  there.page.open({ game: GAME });
  there.page.game.undo();
  there.page.game.redo();
  assert.deepEqual(gains(await importFrom(there, here)), [0, 0, 0]);
});

test("a game's address means the game played here, though an import brought a later one", async () => {
  const world = newWorld();
  const here = await atTable(world, 1);
  const there = await new Browser(world).newTab();
  there.page.open({ game: GAME, cards: DECKS[1] });
  play(there, 2);
  await importFrom(there, here);
  const later = await here.browser.newTab();
  later.page.open({ game: GAME });
  assert.equal(later.page.game.attempt.id, here.page.game.attempt.id);
});
