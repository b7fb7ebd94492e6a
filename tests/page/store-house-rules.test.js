/** Games with house rules are kept whole, and apart from the standard game. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { notationOf } from "../../src/almanac/page/rules/moves.js";
import { Browser } from "./store/browser.js";
import { newTab } from "./store/player.js";
import { DAILIES, fixture } from "./store/world.js";

const STANDARD = "four-seasons";
const FLORENTINE = "four-seasons,passes=2";
const FIXTURE = "browser-backup-4-house-rules";

/**
 * Open a deal, and make the legal moves that the choices pick. Three in four are draws, if there is
 * one.
 */
function playDeal({ page }, record, choices) {
  page.open(record);
  for (const choice of choices) {
    const legal = page.game.position.legalMoves().map(notationOf);
    const move = choice % 4 && legal.includes("d") ? "d" : legal[choice % legal.length];
    if (move) page.game.play(page.game.ahead([move]));
  }
  return page.game.record;
}

/** Open a deal, and tell the store that it is won. */
function winDeal({ page }, record) {
  page.open(record);
  page.game.sitting.play("d", { state: "won", home: 52, elapsed: 1 });
}

/** Return the record that a game's own address opens. */
function resumed({ page }, game) {
  page.open({ game });
  return page.game.record;
}

const exportedBy = async ({ page }) => JSON.parse((await page.makeBackup()).text);
const byId = (attempts) => Object.fromEntries(attempts.map((attempt) => [attempt.id, attempt]));

const houseRuleNames = fc
  .tuple(
    fc.constantFrom(STANDARD, "four-seasons-1883"),
    fc.constantFrom("", ",passes=2", ",passes=3"),
    fc.constantFrom("", ",wrap=no"),
    fc.constantFrom("", ",spaces=waste"),
  )
  .map((parts) => parts.join(""))
  .filter((name) => name.includes(","));
const deals = fc.integer({ min: 1, max: 999_999 }).map(String);
const choices = (maxLength) => fc.array(fc.nat(99), { minLength: 1, maxLength, size: "max" });
const SEEDED = { seed: 1883, numRuns: 12 };

test("a game with house rules is resumed from either store, beside the same standard deal", () =>
  fc.assert(
    fc.asyncProperty(houseRuleNames, deals, choices(5), choices(90), async (game, deal, a, b) => {
      const tab = await newTab();
      const { browser } = tab;
      const standard = playDeal(tab, { game: STANDARD, deal }, a);
      const house = playDeal(tab, { game, deal }, b);
      assert.equal(house.game, game);
      for (const erase of [() => browser.items.clear(), () => browser.eraseIndexedDB()]) {
        await browser.whileClosed(erase);
        assert.deepEqual([resumed(tab, STANDARD), resumed(tab, game)], [standard, house]);
        assert.deepEqual([...tab.page.troubles], []);
      }
    }),
    SEEDED,
  ));

test("a game with house rules goes on in another browser, and comes back merged", () =>
  fc.assert(
    fc.asyncProperty(houseRuleNames, deals, choices(20), choices(70), async (game, deal, a, b) => {
      const here = await newTab();
      const there = await new Browser(here.browser.world).newTab();
      const standard = playDeal(here, { game: STANDARD, deal }, a);
      const begun = playDeal(here, { game, deal }, a);
      assert.equal((await there.page.restore((await here.page.makeBackup()).text)).added, 2);
      assert.deepEqual(resumed(there, game), begun);
      const further = playDeal(there, { game, deal }, b);
      assert.equal((await here.page.restore((await there.page.makeBackup()).text)).continued, 1);
      assert.deepEqual([resumed(here, STANDARD), resumed(here, game)], [standard, further]);
      assert.equal(here.page.listed(game).length, 1);
    }),
    SEEDED,
  ));

test("wins and losses under house rules leave the standard game's figures alone", async () => {
  const tab = await newTab();
  const { page } = tab;
  winDeal(tab, { game: STANDARD, deal: "5" });
  const before = [page.statistics(STANDARD), page.dailyStreak()];
  playDeal(tab, { game: FLORENTINE, deal: "5" }, [1]);
  page.game.sitting.giveUp();
  for (const deal of DAILIES) winDeal(tab, { game: FLORENTINE, deal });
  assert.deepEqual([page.statistics(STANDARD), page.dailyStreak()], before);
  const { played, won, streak, daysWon } = page.statistics(FLORENTINE);
  assert.deepEqual([played, won, streak, daysWon.size], [4, 3, 3, 0]);
});

test("a backup cannot pass a win under house rules off as a daily", async () => {
  for (const [game, streak] of Object.entries({ [STANDARD]: 1, [FLORENTINE]: 0 })) {
    const backup = JSON.parse(fixture(FIXTURE));
    const won = { ...backup.attempts.find(({ wins }) => wins.length), game, days: ["2027-01-10"] };
    const { page } = await newTab();
    await page.restore(JSON.stringify({ ...backup, attempts: [won] }));
    assert.deepEqual([page.dailyStreak(), page.statistics(game).daysWon.size], [streak, streak]);
  }
});

test("a loss under house rules is noted, and the judge is not asked to score it", async () => {
  for (const [game, questions] of Object.entries({ [STANDARD]: ["judge"], [FLORENTINE]: [] })) {
    const tab = await newTab();
    playDeal(tab, { game, deal: "5" }, [1, 1]);
    tab.page.noteLost(tab.page.game);
    assert.deepEqual([tab.page.listed(game)[0].isLost, tab.page.questions], [true, questions]);
  }
});

test("a backup's games are all kept and exported again, even those that this page cannot play", async () => {
  const tab = await newTab();
  const { browser } = tab;
  const { attempts } = JSON.parse(fixture(FIXTURE));
  assert.equal((await tab.page.restore(fixture(FIXTURE))).added, attempts.length);
  await browser.whileClosed(() => browser.items.clear());
  const backup = await exportedBy(tab);
  assert.deepEqual(byId(backup.attempts), byId(attempts));
  assert.deepEqual([backup.aside, backup.lacks, [...tab.page.troubles]], [{}, [], []]);
  assert.deepEqual(resumed(tab, STANDARD).moves, ["d", "w-3"]);
  assert.deepEqual(resumed(tab, "four-seasons,passes=2,wrap=no").moves, ["d", "d", "d"]);
  assert.equal(tab.page.statistics(STANDARD).won, 0);
  assert.equal(tab.page.statistics("four-seasons,spaces=waste").won, 1);
});

test("a backup with a malformed game's name is refused, and changes nothing", async () => {
  const tab = await newTab();
  const backup = JSON.parse(fixture(FIXTURE));
  const tooLong = STANDARD + ",wrap=no".repeat(30);
  for (const game of ["four-seasons,", "four-seasons,passes", ",passes=2", "a,b=<c>", tooLong]) {
    const attempts = backup.attempts.with(1, { ...backup.attempts[1], game });
    await assert.rejects(tab.page.restore(JSON.stringify({ ...backup, attempts })), /game 2/);
  }
  assert.deepEqual((await exportedBy(tab)).attempts, []);
});
