/** What counts as played, won, lost and unaided, and how the history words it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { atTable, endings, move, movesOn, newTab, play, winDeal } from "./store/player.js";
import { DECKS, GAME, newWorld } from "./store/world.js";

/** Return the games played, the games won, the streak and the best streak. */
function counts({ page }) {
  const { played, won, streak, bestStreak } = page.statistics(GAME);
  return [played, won, streak, bestStreak];
}

test("a win is counted once, however it is repeated", async () => {
  const tab = await atTable(newWorld(), 3);
  await tab.browser.newTab(tab.location.href);
  play(tab, 1);
  await tab.browser.settle();
  const first = { played: 1, won: 1, unaided: 1, streak: 1, bestStreak: 1, bestTime: 3000 };
  const expected = { ...first, fewestMoves: 59, daysWon: new Set() };
  assert.deepEqual(tab.page.statistics(GAME), expected);
  for (const act of ["undo", "redo", "undo"]) tab.page.game[act]();
  play(tab, 1);
  await tab.load();
  tab.page.game.restart();
  play(tab, 4);
  await tab.browser.settle();
  assert.deepEqual(tab.page.statistics(GAME), expected);
});

test("a game given up is a loss, but one that is won or never begun is not", async () => {
  const tab = await atTable(newWorld(), 4);
  function giveUpFor(deal) {
    const { wouldLose } = tab.page.game.sitting;
    tab.page.game.sitting.giveUp();
    tab.page.open({ game: GAME, deal });
    return wouldLose;
  }
  assert.deepEqual([giveUpFor("101"), counts(tab)], [false, [1, 1, 1, 1]]);
  assert.deepEqual([giveUpFor("102"), counts(tab)], [false, [1, 1, 1, 1]]);
  move(tab, "d");
  assert.deepEqual([giveUpFor("103"), counts(tab)], [true, [2, 1, 0, 1]]);
});

test("giving up would lose after a restart, but not in a deal that is lost already", async () => {
  const tab = await atTable(newWorld(), 1);
  tab.page.game.restart();
  assert.equal(tab.page.game.sitting.wouldLose, true);
  tab.page.open({ game: GAME, deal: "5" });
  tab.page.rows(GAME)[0].reopen();
  tab.page.game.sitting.giveUp();
  tab.page.open({ game: GAME, cards: DECKS[0] });
  play(tab, 1);
  assert.equal(tab.page.game.sitting.wouldLose, false);
});

for (const [words, acts] of Object.entries({
  "with undo": ["undo", "redo"],
  "with hints and undo": ["undo", "redo", "markHinted"],
  "after a restart": ["restart"],
  "with undo, after a restart": ["undo", "restart"],
  "with hints, after a restart": ["markHinted", "restart"],
})) {
  test(`a win ${words} is listed so, and is not unaided`, async () => {
    const tab = await atTable(newWorld(), 1);
    for (const act of acts) tab.page.game[act]();
    while (!tab.page.game.position.isWon) play(tab, 1);
    assert.match(endings(tab)[0], new RegExp(`^Won in 0:0\\d, ${words}$`));
    const { won, unaided } = tab.page.statistics(GAME);
    assert.deepEqual([won, unaided], [1, 0]);
  });
}

test("a hint before the first move marks the win, though the deal was left in between", async () => {
  const tab = await atTable(newWorld());
  tab.page.game.markHinted();
  tab.page.open({ game: GAME, deal: "5" });
  await tab.load();
  tab.page.open({ game: GAME, cards: DECKS[0] });
  play(tab, 4);
  assert.deepEqual(endings(tab), ["Won in 0:03, with hints"]);
});

test("a win from a shared position is not counted", async () => {
  const { record } = (await atTable(newWorld(), 3)).page.game;
  const tab = await newTab();
  tab.page.open(record);
  play(tab, 1);
  assert.equal(tab.page.game.position.isWon, true);
  assert.deepEqual(counts(tab), [0, 0, 0, 0]);
});

test("a game with real cards is listed, and is not counted", async () => {
  const tab = await newTab();
  tab.page.open({ game: GAME, cards: [...DECKS[0].slice(0, 8), "..."] });
  move(tab, "1-h d");
  assert.deepEqual([endings(tab), counts(tab)], [["Unfinished after 2 moves"], [0, 0, 0, 0]]);
});

test("a game that was given up stays so under an undo, and a move from there is a new game", async () => {
  const tab = await newTab();
  tab.page.open({ game: "four-seasons", deal: "617" });
  move(tab, "d d");
  tab.page.game.sitting.giveUp();
  tab.page.listed("four-seasons")[0].reopen();
  tab.page.game.undo();
  assert.deepEqual([movesOn(tab), endings(tab, "four-seasons")], ["d", ["Given up after 2 moves"]]);
  move(tab, "w-3");
  assert.deepEqual(endings(tab, "four-seasons"), [
    "Unfinished after 2 moves",
    "Given up after 2 moves",
  ]);
});

test("a game that is proven lost is listed so until it is undone, and once it is given up", async () => {
  const tab = await atTable(newWorld(), 2);
  tab.page.noteLost(tab.page.game);
  await tab.load();
  const { game } = tab.page;
  assert.deepEqual(endings(tab), ["Lost after 30 moves"]);
  game.undo();
  assert.deepEqual(endings(tab), ["Unfinished after 15 moves"]);
  game.redo();
  assert.deepEqual([counts(tab), game.sitting.wouldLose], [[1, 0, 0, 0], true]);
  game.sitting.giveUp();
  assert.deepEqual(endings(tab), ["Lost after 30 moves"]);
});

test("a daily that was given up is still that day's when it is opened by its number", async () => {
  const tab = await newTab();
  const { page } = tab;
  page.open({ game: GAME, deal: "8" }, { day: "2027-01-05" });
  move(tab, "d");
  page.game.sitting.giveUp();
  assert.equal(page.nameOf(page.listed(GAME)[0]), "Deal 8, the daily of 5 January");
  winDeal(tab, "8");
  assert.deepEqual([...page.statistics(GAME).daysWon], ["2027-01-05"]);
});

test("the daily streak runs back to the first day missed, through any game", async () => {
  const wonOn = (game, ...days) => ({
    [`result:${game}:5`]: {
      ...{ version: 1, game, deal: "5", playedAt: 1, days, undid: false, hinted: false },
      win: { at: 1, elapsed: 1, moves: 1 },
    },
  });
  const tab = await newTab({
    ...wonOn(GAME, "2027-01-06", "2027-01-08"),
    ...wonOn("four-seasons", "2027-01-09"),
  });
  assert.equal(tab.page.dailyStreak(), 2);
  winDeal(tab, "7", { day: "2027-01-10" });
  assert.deepEqual([tab.page.dailyStreak(), tab.page.statistics(GAME).daysWon.size], [3, 3]);
});

const WITH_REDEALS = "acquaintance";
const ALL_BUT_ONE_HOME = `${"1-h 2-h 3-h 4-h d ".repeat(11)}1-h 2-h 3-h`;

test("a win in any number of passes counts, and is listed with them", async () => {
  const tab = await newTab();
  for (const [index, end] of ["4-h", "d 1-h", "d d 1-h"].entries()) {
    tab.page.open({ game: WITH_REDEALS, cards: DECKS[index] });
    move(tab, `${ALL_BUT_ONE_HOME} ${end}`);
  }
  assert.deepEqual(endings(tab, WITH_REDEALS), [
    "Won in 0:00, 3 passes",
    "Won in 0:00, 2 passes (under par)",
    "Won in 0:00, 1 pass (under par)",
  ]);
  assert.deepEqual(tab.page.passesOfWins(tab.page.findGame(WITH_REDEALS)), [1, 2, 3]);
  assert.equal(tab.page.statistics(WITH_REDEALS).won, 3);
});

test("a win of version 1 has its passes if its moves were kept", async () => {
  const facts = { version: 1, game: WITH_REDEALS, undid: false, hinted: false };
  const turns = `${ALL_BUT_ONE_HOME} d 1-h`.split(" ");
  const save = { ...facts, id: "a", cards: DECKS[0], turns, played: turns.length, counts: true };
  const result = { ...facts, playedAt: 1, days: [], win: { at: 1, elapsed: 9000, moves: 60 } };
  const { page } = await newTab({
    "save:a": { ...save, elapsed: 9000, home: 52, won: true, savedAt: 1 },
    "result:acquaintance:own": { ...result, cards: DECKS[0] },
    "result:acquaintance:5": { ...result, deal: "5" },
  });
  assert.deepEqual(page.passesOfWins(page.findGame(WITH_REDEALS)).sort(), [2, null]);
  assert.equal(page.statistics(WITH_REDEALS).won, 2);
});
