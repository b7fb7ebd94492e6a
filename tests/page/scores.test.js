/** Which scores are kept and shown, and when a game counts as lost. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { mergeAttempts } from "../../src/almanac/page/store/merging.js";
import { holds } from "./games.js";
import { Browser } from "./store/browser.js";
import { DECKS, fixture, GAME, newWorld, playOn } from "./store/world.js";

const judged = (score, lost = 0, habits = {}) => ({ is_scored: true, score, lost, habits });
const exported = async ({ page }) => JSON.parse((await page.makeBackup()).text).attempts;

/** Return a tab that has imported this backup, with every game of it made a game of that name. */
async function tabWith(backup, game) {
  const tab = await new Browser(newWorld()).newTab();
  await tab.page.restore(fixture(backup).replaceAll('"four-seasons"', `"${game}"`));
  return tab;
}

/**
 * Open one of the decks, in this tab or a new browser, and make so many gestures. Return the tab.
 */
async function played(gestures, deck = 0, tab = undefined) {
  tab ??= await new Browser(newWorld()).newTab();
  tab.page.open({ game: GAME, cards: DECKS[deck] });
  for (let made = 0; made < gestures; made++) playOn(tab);
  return tab;
}

for (const backup of ["browser-backup-2", "browser-backup-3", "browser-backup-4"]) {
  test(`an old score in ${backup} is always kept, and shown only where its formula held`, async () => {
    const stands = { "four-seasons": true, "four-seasons-1883": true, "leap-year": true };
    for (const game of [...Object.keys(stands), "quadrennial", "acquaintance", GAME]) {
      const tab = await tabWith(backup, game);
      const kept = (await exported(tab)).flatMap(({ score }) => score ?? []);
      assert.deepEqual(kept, [91]);
      const shown = [tab.page.scoresOf(game), tab.page.outdatedScores(game)];
      assert.deepEqual(shown, stands[game] ? [[91], 0] : [[], 1]);
      assert.deepEqual(tab.page.pointsLostIn(game), []);
    }
  });
}

test("a backup's assessments and proofs open whole", async () => {
  const game = "four-seasons";
  const { page } = await tabWith("browser-backup-4-assessed", game);
  assert.deepEqual(page.scoresOf(game), [96, 40]);
  assert.deepEqual(page.pointsLostIn(game), [4, 50]);
  assert.deepEqual(page.habitCostsOf(game)[1].habits, { bury: 0.375, dig: 0.125 });
  assert.deepEqual(
    page.listed(game).map(({ isLost }) => isLost),
    [true, false],
  );
});

test("an old score of a game that was not won is left out", async () => {
  const backup = JSON.parse(fixture("browser-backup-4"));
  for (const attempt of backup.attempts) attempt.wins = [];
  const tab = await new Browser(newWorld()).newTab();
  await tab.page.restore(JSON.stringify(backup));
  const shown = [tab.page.scoresOf("four-seasons"), tab.page.outdatedScores("four-seasons")];
  assert.deepEqual(shown, [[], 1]);
});

test("a review replaces a lower old score, which a stale backup does not bring back", async () => {
  const tab = await played(4);
  tab.page.game.sitting.note({ score: 0, missed: ["hold"] });
  const stale = (await tab.page.makeBackup()).text;
  await tab.page.saveJudgement(tab.page.game, judged(97, 0.031, { hold: 0.031 }));
  await tab.page.restore(stale);
  await tab.load();
  assert.deepEqual([tab.page.scoresOf(GAME), tab.page.pointsLostIn(GAME)], [[97], [3]]);
  const [{ score, missed }] = await exported(tab);
  assert.deepEqual([score, missed, tab.page.outdatedScores(GAME)], [0, ["hold"], 0]);
});

test("a game in which nothing was at stake has no score, points or habits", async () => {
  const { page } = await played(4);
  await page.saveJudgement(page.game, { ...judged(100, 0.001, { hold: 0.001 }), is_scored: false });
  assert.deepEqual(
    [page.scoresOf(GAME), page.pointsLostIn(GAME), page.habitCostsOf(GAME)],
    [[], [], []],
  );
});

test("a proven loss is scored, follows undo and redo, and changes nothing else", async () => {
  const tab = await played(2);
  const { page } = tab;
  const before = page.statistics(GAME);
  const isLost = () => page.listed(GAME)[0].isLost;
  page.noteLost(page.game);
  await page.saveJudgement(page.game, judged(40, 1.37, { hold: 1.37 }));
  assert.deepEqual([isLost(), page.scoresOf(GAME), page.pointsLostIn(GAME)], [true, [40], [100]]);
  assert.deepEqual([page.statistics(GAME), page.game.sitting.state], [before, "open"]);
  page.game.undo();
  assert.equal(isLost(), false);
  page.game.redo();
  assert.equal(isLost(), true);
  page.game.undo();
  for (let made = 0; made < 3; made++) playOn(tab);
  await page.saveJudgement(page.game, judged(99));
  assert.deepEqual([page.statistics(GAME).won, page.scoresOf(GAME)], [1, [40]]);
  assert.equal(page.listed(GAME).length, 1);
});

test("a deal that is won again adds no second score", async () => {
  const tab = await played(4);
  const { page } = tab;
  await page.saveJudgement(page.game, judged(60, 0.4, { hold: 0.4 }));
  page.game.restart();
  for (let made = 0; made < 4; made++) playOn(tab);
  await page.saveJudgement(page.game, judged(100));
  assert.equal((await exported(tab)).filter(({ assessedWin }) => assessedWin).length, 2);
  assert.deepEqual([page.scoresOf(GAME), page.pointsLostIn(GAME)], [[60], [40]]);
});

test("habits are added up over games, the costliest first", async () => {
  const tab = await played(4);
  await tab.page.saveJudgement(tab.page.game, judged(50, 0.5, { hold: 0.375, chain: 0.125 }));
  await played(4, 1, tab);
  await tab.page.saveJudgement(tab.page.game, judged(50, 0.5, { chain: 0.5 }));
  assert.deepEqual(tab.page.habitsByCost(tab.page.habitCostsOf(GAME)), [
    { idea: "chain", cost: 0.625 },
    { idea: "hold", cost: 0.375 },
  ]);
});

test("a bad assessment or proof is set aside, and costs no other field", async () => {
  const [sound] = await exported(await played(4));
  for (const bad of [
    { assessedWin: { score: 5000, lost: 0, habits: {} } },
    { assessedWin: { score: 50, lost: -1, habits: {} } },
    { assessedLoss: { score: 50, lost: 0, habits: { hold: "much" } } },
    { lostPaths: ["d", 7] },
  ]) {
    const { page } = await played(0);
    const backup = { format: "almanac-backup", version: 4, attempts: [{ ...sound, ...bad }] };
    await page.restore(JSON.stringify(backup));
    const found = [page.scoresOf(GAME), page.statistics(GAME).won, [...page.troubles]];
    assert.deepEqual(found, [[], 1, ["damaged"]]);
  }
});

test("merging scores and proofs is commutative, associative and idempotent", () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const assessment = fc.record(
    {
      score: maybe(fc.nat(2)),
      lost: fc.constantFrom(0, 0.5),
      habits: fc.constantFrom({}, { hold: 0.5 }, { chain: 0.5 }),
    },
    { noNullPrototype: true },
  );
  const paths = fc.array(fc.constantFrom("", "d ", "d d ", "d 1-h ", "1-h "), { maxLength: 3 });
  const facts = {
    id: "a",
    days: [],
    lines: [],
    wins: [],
    undid: false,
    hinted: false,
    order: 0,
    playedAt: 0,
  };
  const copy = fc
    .record({
      assessedWin: maybe(assessment),
      assessedLoss: maybe(assessment),
      lostPaths: maybe(paths),
      score: maybe(fc.nat(2)),
    })
    .map((fields) => ({ ...facts, ...fields }));
  return holds(copy, copy, copy, (a, b, c) => {
    const both = mergeAttempts(a, b);
    assert.deepEqual(both, mergeAttempts(b, a));
    assert.deepEqual(mergeAttempts(both, c), mergeAttempts(a, mergeAttempts(b, c)));
    assert.deepEqual(mergeAttempts(both, a), both);
  });
});
