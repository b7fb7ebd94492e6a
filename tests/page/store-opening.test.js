/** Which game an address opens, and that opening it costs no other. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { endings, move, movesOn, newTab } from "./store/player.js";
import { DAILIES } from "./store/world.js";

const CROSS = "four-seasons";
const DEAL_617 = { game: CROSS, deal: "617" };

/** Return a tab in which two cards of deal 617 have been drawn, five seconds apart. */
async function underWay() {
  const tab = await newTab();
  tab.page.open(DEAL_617);
  move(tab, "d");
  tab.browser.world.now += 5000;
  move(tab, "d");
  return tab;
}

for (const [what, link] of Object.entries({
  "another deal": { game: CROSS, deal: "5", moves: [] },
  "another position of the same deal": { ...DEAL_617, moves: ["d", "w-3"] },
})) {
  test(`a link to ${what} keeps the game in progress, and says so`, async () => {
    const tab = await underWay();
    tab.page.open(link);
    assert.deepEqual(tab.page.said, ["Your unfinished game of deal 617 is kept."]);
    move(tab, "d");
    await tab.load();
    assert.deepEqual(tab.page.game.record.moves, [...link.moves, "d"]);
    tab.page.open(DEAL_617);
    assert.equal(movesOn(tab), "d d");
  });
}

test("a game's address means the player's own game, though a shared position came later", async () => {
  const tab = await underWay();
  tab.page.open({ ...DEAL_617, moves: ["d", "w-3"] });
  tab.page.open({ game: CROSS });
  assert.equal(movesOn(tab), "d d");
  const names = tab.page.listed(CROSS).map(tab.page.nameOf);
  assert.deepEqual(names, ["Deal 617, from a shared position", "Deal 617"]);
});

test("the moves of a link can be undone", async () => {
  const tab = await newTab();
  tab.page.open({ ...DEAL_617, moves: ["d"] });
  tab.page.game.undo();
  assert.equal(movesOn(tab), "");
});

test("a link that is no game names its fault, and changes nothing", async () => {
  const tab = await underWay();
  const { page, browser } = tab;
  page.open({});
  await browser.settle();
  const kept = browser.stored();
  assert.throws(() => page.open({ ...DEAL_617, moves: ["d", "w-h"] }), /move 2/);
  assert.throws(() => page.open({ game: CROSS, cards: ["AS", "AS"] }), /ace of spades/);
  const endless = { ...DEAL_617, moves: Array(10_001).fill("d") };
  await assert.rejects(page.normalisedRecord(endless), /a game may have 10,000 moves/);
  await browser.settle();
  assert.deepEqual(browser.stored(), kept);
});

test("a restart can be taken back after a reload, with the game's time", async () => {
  const tab = await underWay();
  tab.page.game.restart();
  await tab.load();
  assert.equal(movesOn(tab), "");
  tab.page.game.undo();
  assert.deepEqual([movesOn(tab), tab.page.game.clock.elapsed], ["d d", 5000]);
  assert.deepEqual(endings(tab, CROSS), ["Unfinished after 2 moves"]);
});

test("two tabs at one deal's address play one game, and follow each other", async () => {
  const first = await underWay();
  const second = await first.browser.newTab("/four-seasons/617");
  move(second, "d");
  await first.browser.settle();
  assert.equal(movesOn(first), "d d d");
  first.page.game.undo();
  await first.browser.settle();
  assert.deepEqual(
    [movesOn(second), endings(second, CROSS)],
    ["d d", ["Unfinished after 2 moves"]],
  );
});

test("a second tab does not bring back a game that was given up, even as it closes", async () => {
  const tab = await underWay();
  const other = await tab.browser.newTab(tab.location.href);
  tab.page.game.sitting.giveUp();
  tab.browser.world.now += 5000;
  await tab.browser.settle();
  assert.equal(movesOn(other), "");
  other.close();
  await tab.load();
  assert.deepEqual(endings(tab, CROSS), ["Given up after 2 moves"]);
});

test("a new player's first deal is easy, and later ones are of the kind that is chosen", async () => {
  const tab = await newTab();
  const { page, browser } = tab;
  const [easy, ...hard] = DAILIES;
  browser.world.now = new Date(2027, 0, 3, 12).getTime(); // The easy deal is no recent daily.
  page.changeSettings({ dealKind: "hard" });
  page.open({ game: CROSS });
  assert.equal(page.game.attempt.deal, easy);
  move(tab, "d");
  browser.world.now = new Date(2027, 0, 4, 12).getTime(); // Nor is one of the hard ones now.
  page.open({ game: "four-seasons-1883" });
  assert.ok(hard.includes(page.game.attempt.deal));
});
