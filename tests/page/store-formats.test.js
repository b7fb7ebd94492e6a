/** What each release stored or exported opens whole. What is damaged or newer costs nothing else. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { endings, move, movesOn, newTab } from "./store/player.js";
import { fixture } from "./store/world.js";

const CROSS = "four-seasons";
const VERSION_1 = JSON.parse(fixture("browser-storage-1"));
const SAVE_OF_617 = VERSION_1["save:1k2j3h4g5f6d"];

const HISTORY_OF_VERSION_2 = [
  "Unfinished after 2 moves",
  "Restarted after 1 move",
  "Given up after 2 moves",
  "Won in 1:05, with hints",
];

/** The ways in which what a release kept comes to a browser. Each gives a tab that has reloaded. */
const ARRIVALS = {
  async storage(version) {
    const tab = await newTab(JSON.parse(fixture(`browser-storage-${version}`)));
    assert.deepEqual([...tab.page.troubles], []);
    await tab.load();
    return tab;
  },
  async backup(version) {
    const tab = await newTab();
    for (let times = 0; times < 2; times++)
      await tab.page.restore(fixture(`browser-backup-${version}`));
    assert.deepEqual([...tab.page.troubles], []);
    await tab.load();
    return tab;
  },
};

/** Assert that the game under way is the one that every release's sample has, with its redo. */
function assertResumesDeal617(tab) {
  tab.page.open({ game: CROSS });
  assert.deepEqual([tab.page.game.attempt.deal, movesOn(tab)], ["617", "d w-3"]);
  tab.page.game.redo();
  assert.equal(movesOn(tab), "d w-3 d");
}

/** Assert that a tab has the games, the settings and the statistics of version 1's samples. */
function assertHoldsVersion1(tab) {
  const { page } = tab;
  assertResumesDeal617(tab);
  assert.equal(page.game.clock.elapsed, 65_000);
  const { played, won, bestStreak, bestTime, fewestMoves } = page.statistics(CROSS);
  assert.deepEqual(
    { played, won, bestStreak, bestTime, fewestMoves },
    { played: 3, won: 1, bestStreak: 1, bestTime: 247_000, fewestMoves: 131 },
  );
  assert.equal(page.settings.theme, "dark");
  page.open({ game: "acquaintance" });
  assert.deepEqual([page.game.attempt.cards.length, movesOn(tab)], [48, "1-f3"]);
}

for (const [how, arrive] of Object.entries(ARRIVALS)) {
  test(`the ${how} of version 1 opens whole`, async () => {
    assertHoldsVersion1(await arrive(1));
  });

  test(`the ${how} of version 2 opens whole`, async () => {
    const tab = await arrive(2);
    assert.deepEqual(endings(tab, CROSS), HISTORY_OF_VERSION_2);
    assertResumesDeal617(tab);
  });

  for (const version of [3, 4]) {
    test(`the ${how} of version ${version} opens whole, with its real cards`, async () => {
      const tab = await arrive(version);
      assert.deepEqual(endings(tab, CROSS), ["Unfinished after 2 moves", ...HISTORY_OF_VERSION_2]);
      assertResumesDeal617(tab);
      tab.page
        .listed(CROSS)
        .find(({ attempt }) => attempt.real)
        .reopen();
      assert.equal(tab.page.game.record.cards.join(" "), "7D AD 5C 3S 5S 8C 2H ...");
      assert.equal(movesOn(tab), "d w-3");
    });
  }
}

test("an export of what version 1 stored carries all of it to another browser", async () => {
  const attemptsIn = ({ text }) =>
    JSON.parse(text).attempts.sort((a, b) => a.id.localeCompare(b.id));
  const backup = await (await newTab(VERSION_1)).page.makeBackup();
  const other = await newTab();
  await other.page.restore(backup.text);
  await other.load();
  assert.deepEqual(attemptsIn(await other.page.makeBackup()), attemptsIn(backup));
  assertHoldsVersion1(other);
});

test("a conversion that was cut short before it removed the old save doubles nothing", async () => {
  const old = { "save:a": SAVE_OF_617 };
  const tab = await newTab(old);
  await tab.browser.whileClosed(() => tab.browser.store(old));
  assert.deepEqual(tab.browser.stored("save:"), []);
  assert.deepEqual(endings(tab, CROSS), ["Unfinished after 2 moves"]);
  assertResumesDeal617(tab);
});

test("a tab of version 3 is heard while it plays and gives up", async () => {
  const givenUp = JSON.parse(fixture("browser-storage-3"))["attempt:k1"];
  const underWay = {
    ...givenUp,
    lostAt: undefined,
    lines: [{ ...givenUp.lines[0], journal: "d," }],
  };
  const tab = await newTab();
  async function hearOldTabWrite(key, entry) {
    tab.browser.store({ [key]: entry });
    tab.inbox.push({ key: `almanac:${key}`, newValue: JSON.stringify(entry) });
    await tab.browser.settle();
  }
  await hearOldTabWrite("attempt:old0", underWay);
  assert.deepEqual(endings(tab, CROSS), ["Unfinished after 1 move"]);
  await hearOldTabWrite("attempt:old1", givenUp);
  assert.deepEqual(endings(tab, CROSS), ["Given up after 2 moves"]);
  await tab.load();
  assert.deepEqual(endings(tab, CROSS), ["Given up after 2 moves"]);
});

test("entries that cannot be read are set aside, and the rest survives", async () => {
  const torn = '{"version":1,"tur';
  const tab = await newTab({ ...VERSION_1, "save:torn": torn, "result:four-seasons:9": "[]" });
  assert.deepEqual([...tab.page.troubles], ["damaged"]);
  assert.deepEqual(tab.browser.stored("aside:").sort(), ["[]", torn]);
  assertHoldsVersion1(tab);
});

test("a save with an illegal move is set aside, and its game opens afresh", async () => {
  const game = "four-seasons-1883";
  const illegal = { ...SAVE_OF_617, id: "illegal", game, turns: ["w-3"], played: 1 };
  const tab = await newTab({ ...VERSION_1, "save:illegal": illegal });
  tab.page.open({ game });
  assert.deepEqual([movesOn(tab), [...tab.page.troubles]], ["", ["damaged"]]);
  const journals = tab.browser.stored("aside:").map((text) => JSON.parse(text).lines[0].journal);
  assert.deepEqual(journals, ["w-3,"]);
  assertHoldsVersion1(tab);
});

test("an entry of a later release is left alone, though its deal is played", async () => {
  const later = '{"version": 2, "unheard": "of"}';
  const tab = await newTab({ "result:four-seasons:617": later });
  tab.page.open({ game: CROSS, deal: "617" });
  move(tab, "d");
  await tab.browser.settle();
  assert.deepEqual([tab.browser.stored("result:"), [...tab.page.troubles]], [[later], ["newer"]]);
});
