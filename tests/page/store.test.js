/**
 * Two devices with two tabs each, through thousands of seeded interleavings, against a model.
 *
 * The model knows nothing of how games are kept. It has a tree of every state in which a player
 * has left a game, and for each device the states that it must know of and those that it may.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { Browser, ticks } from "./store/browser.js";
import { DECKS, GAME, newWorld, playOn } from "./store/world.js";

const RUNS = Number(process.env.ALMANAC_RUNS ?? 2000);

const isOpen = ({ state }) => state === "open";
const beginsWith = (moves, first) => first.every((move, n) => move === moves[n]);
const keyOf = ({ attempt, moves, at, state }) => `${attempt.id} ${state} ${at} ${moves}`;
const dealOf = ({ attempt }) => attempt.counts && String(attempt.cards);

/** Whether one state is the same game as another, played further and not given up. */
const continues = (later, earlier) =>
  later.attempt.id === earlier.attempt.id &&
  (isOpen(later) || later.state === "won") &&
  beginsWith(later.moves.slice(0, later.at), earlier.moves.slice(0, earlier.at));

/** In a game that is over, stepping about changes nothing. */
function stateOf({ attempt, timeline, at, sitting: { state } }) {
  const moves = timeline.steps.map(({ move }) => move);
  return { attempt, moves, at: state === "open" ? at : undefined, state };
}

const rowsOf = ({ page }) =>
  page.rows(GAME).map((row) => ({ ...row, at: isOpen(row) || row.state === "won" ? row.at : -1 }));

class Device {
  must = new Set();
  may = new Set();
  /** The states that a player on this device has gone on from. */
  passed = new Set();
  /** By tab, what its storage has not taken yet. */
  atRisk = new Map();

  constructor(world, skew) {
    this.browser = new Browser(world, skew);
  }

  /** A player in this tab has taken a game from one state, if it had any, to another. */
  acted(tab, before, after, facts = {}) {
    const parents = [...this.may].filter((node) => before && keyOf(node) === keyOf(before));
    const time = this.browser.world.now + this.browser.skew;
    const node = { ...after, ...facts, parents, time, device: this };
    for (const parent of parents) this.passed.add(parent);
    // A tab that has heard late may repeat an undo of the other's, and then simply follows it.
    const isSame = (other) =>
      keyOf(other) === keyOf(after) && other.parents.some((parent) => parents.includes(parent));
    node.isRepeated = [...this.may].some(isSame);
    this.must.add(node);
    this.may.add(node);
    this.atRisk.set(tab, [...(this.atRisk.get(tab) ?? []), node]);
    if (parents.length > 1) for (const parent of parents) parent.isAmbiguous = true;
  }

  check(tab, isExact) {
    const [rows, known] = [rowsOf(tab), [...this.may]];
    const hasChild = (node) => known.some(({ parents }) => parents.includes(node));
    for (const node of [...this.must].filter(({ moves }) => moves.length)) {
      const isDropped = known.some(({ dropped }) => dropped && beginsWith(dropped, node.moves));
      const isHeld = rows.some((row) => beginsWith(row.moves, node.moves));
      assert.ok(isDropped || isHeld, `moves are lost: ${keyOf(node)}`);
      const isListed = rows.some(
        (row) => keyOf(row) === keyOf(node) || (isOpen(node) && continues(row, node)),
      );
      const isLatest =
        node.state === "won" || (node.device === this && !node.isRepeated && !hasChild(node));
      assert.ok(!isLatest || isListed, `a game is changed: ${keyOf(node)}`);
    }
    for (const row of rows) {
      const alike = known.filter((node) => keyOf(node) === keyOf(row));
      const standing = alike.filter((node) => !this.passed.has(node) || node.isAmbiguous);
      assert.ok(standing.length, `a game is back where its player left it behind: ${keyOf(row)}`);
      const twins = rows.filter((other) => keyOf(other) === keyOf(row));
      assert.ok(twins.length <= (isOpen(row) ? standing.length : 1), `doubled: ${keyOf(row)}`);
    }
    const { played, won, streak, bestStreak } = tab.page.statistics(GAME);
    const [least, most] = [this.must, this.may].map((nodes) => statisticsOf([...nodes]));
    if (isExact) assert.deepEqual({ played, won, streak, bestStreak }, most);
    assert.ok(least.played <= played && played <= most.played, "the games played are miscounted");
    assert.ok(least.won <= won && won <= most.won, "the wins are miscounted");
  }
}

/** A deal counts once. Its first win settles it, and giving it up before that ends a streak. */
function statisticsOf(nodes) {
  const counted = nodes.filter((node) => dealOf(node) && node.moves.length);
  const [won, lost, inOrder] = [
    new Set(),
    new Set(),
    nodes.filter(dealOf).sort((a, b) => a.time - b.time),
  ];
  let [streak, bestStreak] = [0, 0];
  for (const node of inOrder.filter((each) => each.state === "won" || each.state === "given up")) {
    if (won.has(dealOf(node)) || (node.state !== "won" && lost.has(dealOf(node)))) continue;
    (node.state === "won" ? won : lost).add(dealOf(node));
    streak = node.state === "won" ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { played: new Set(counted.map(dealOf)).size, won: won.size, streak, bestStreak };
}

const tableOf = ({ page: { game } }) => {
  const state = game && stateOf(game);
  return state && { ...state, at: state.at ?? (state.state === "won" ? state.moves.length : -1) };
};

const left = (before, state) => ({ ...before, state, at: -1 });

/** What a player does to the game on a table. Each tells the model, from what the tab shows. */
const ACTS = {
  play(device, tab, before) {
    const { game } = tab.page;
    if (game.position.isWon) return;
    const dropped = isOpen(before) && game.canRedo ? before.moves : undefined;
    playOn(tab);
    device.acted(tab, isOpen(before) && before, tableOf(tab), { dropped });
  },
  undo(device, tab, before) {
    const { game } = tab.page;
    if (!game.canUndo) return;
    if (game.at) return stepped(device, tab, before, () => game.undo());
    const earlier = rowsOf(tab).filter(({ attempt }) => attempt.id === game.attempt.follows);
    game.undo();
    const back = tableOf(tab);
    const was = earlier.find((row) => String(row.moves) === String(back.moves));
    if (back.attempt.id === before.attempt.id) return;
    if (isOpen(before)) device.acted(tab, before, left(before, "restarted"));
    const resumed = { ...back, state: "restarted", at: -1 };
    if (isOpen(back) && was && earlier.some((row) => keyOf(row) === keyOf(resumed)))
      device.acted(tab, resumed, back);
    else if (isOpen(back) && !was) device.acted(tab, null, back);
  },
  redo(device, tab, before) {
    if (tab.page.game.canRedo) stepped(device, tab, before, () => tab.page.game.redo());
  },
  restart(device, tab, before) {
    if (!before.moves.length) return;
    tab.page.game.restart();
    device.acted(tab, null, tableOf(tab));
    if (isOpen(before)) device.acted(tab, before, left(before, "restarted"));
  },
  giveUp(device, tab, before) {
    const { game } = tab.page;
    game.pause();
    game.sitting.giveUp();
    if (isOpen(before) && game.sitting.state === "given up")
      device.acted(tab, before, left(before, "given up"));
    tab.page.open({ game: GAME, cards: DECKS[tab.browser.world.gestures % DECKS.length] });
  },
};

function stepped(device, tab, before, step) {
  step();
  if (isOpen(before)) device.acted(tab, before, tableOf(tab));
}

/** All else that may happen. None of it may change a game. */
const EVENTS = {
  open: (_, tab, number) =>
    tab.page.open({ game: GAME, cards: DECKS[number % DECKS.length] }, { real: number % 7 === 0 }),
  reopen(_, tab, number) {
    const rows = rowsOf(tab);
    rows[number % rows.length]?.reopen();
  },
  hint: (_, tab) => tab.page.game.tookAdvice(),
  hear: (_, tab, number) => tab.hear(1 + (number % 4)),
  wait: (_device, _tab, number) => ticks(number % 8),
  settle: (device) => device.browser.settle(),
  fail({ browser }, _, number) {
    if (number % 3) browser.fails.writing = number % 2 ? "QuotaExceededError" : "SecurityError";
    if (number % 3 < 2) browser.fails.archive = "UnknownError";
  },
  heal: (device) => healed(device),

  /** A player who is told that something is not saved does not close the tab on it. */
  async reload(device, tab) {
    const isTold = ["full", "blocked"].some((trouble) => tab.page.troubles.has(trouble));
    if (isTold) await healed(device);
    const [before, isUpToDate] = [tableOf(tab), !tab.inbox.length && !device.browser.fails.archive];
    const isWhole = isUpToDate && device.browser.tabs.every(({ page }) => !page.troubles.size);
    await tab.load();
    if (isWhole && before.moves.length && isOpen(before)) {
      assert.equal(keyOf(tableOf(tab)), keyOf(before), "a reload changed the table");
    }
  },

  async erase(device) {
    await healed(device);
    device.browser.indexedDB.deleteDatabase("almanac");
    await device.browser.settle();
  },

  async export(device, tab, _, backups) {
    await device.browser.settle();
    const { text, lacks } = await tab.page.makeBackup();
    const unheard = device.browser.tabs.flatMap((other) =>
      other !== tab && other.page.troubles.size ? (device.atRisk.get(other) ?? []) : [],
    );
    const must = lacks.length ? [] : [...device.must].filter((node) => !unheard.includes(node));
    backups.push({ text, must, may: [...device.may], from: device });
  },

  async import(device, tab, number, backups) {
    const backup = backups.at(-1 - (number % 3)) ?? backups.at(-1);
    if (!backup) return;
    await device.browser.settle();
    const isWhole = device.browser.tabs.every(({ page }) => !page.troubles.size);
    const [tables, rows] = [device.browser.tabs.map(tableOf), rowsOf(tab)];
    await tab.page.restore(backup.text);
    await device.browser.settle();
    const news = backup.must.filter((node) => !device.must.has(node));
    device.atRisk.set(tab, [...(device.atRisk.get(tab) ?? []), ...news]);
    for (const node of backup.must) device.must.add(node);
    for (const node of backup.may) device.may.add(node);
    for (const [index, before] of isWhole ? tables.entries() : []) {
      const now = tableOf(device.browser.tabs[index]);
      const isKept = keyOf(now) === keyOf(before) || continues(now, before);
      assert.ok(!(before.moves.length && isOpen(before)) || isKept, "an import changed the table");
    }
    for (const row of isWhole ? rows.filter(isOpen) : []) {
      assert.ok(
        rowsOf(tab).some((now) => continues(now, row)),
        "an import ended a game",
      );
    }
  },
};

async function healed(device) {
  await device.browser.heal();
  device.atRisk.clear();
  for (const { page } of device.browser.tabs) assert.deepEqual([...page.troubles], []);
}

async function run(steps) {
  const [world, backups] = [newWorld(), []];
  const devices = [new Device(world, 0), new Device(world, -3_600_001)];
  for (const { browser } of [...devices, ...devices]) {
    (await browser.newTab()).page.open({ game: GAME, cards: DECKS[0] });
  }
  for (const [name, which, number] of steps) {
    const device = devices[which >> 1];
    const tab = device.browser.tabs[which % 2];
    world.now += 1000;
    if (name in ACTS && number % 4) await tab.hear();
    if (name in ACTS) ACTS[name](device, tab, tableOf(tab));
    else await EVENTS[name](device, tab, number, backups);
  }
  for (const device of devices) {
    await healed(device);
    device.check(device.browser.tabs[0], false);
    await EVENTS.export(device, device.browser.tabs[1], 0, backups);
  }
  for (const [index, device] of devices.entries()) {
    await EVENTS.import(device, device.browser.tabs[0], index, backups);
    await device.browser.tabs[1].load();
    device.check(device.browser.tabs[1], true);
  }
}

const WEIGHTS = { play: 14, undo: 4, export: 3, import: 4, hear: 3, reload: 2, reopen: 2, open: 2 };
const names = Object.keys({ ...ACTS, ...EVENTS }).flatMap((name) =>
  Array(WEIGHTS[name] ?? 1).fill(name),
);
const step = fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(3), fc.nat(83)));

test("no move or win is lost or doubled, and the statistics are the model's", () =>
  fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 70, size: "max" }), run), {
    seed: Number(process.env.ALMANAC_SEED ?? 1883),
    numRuns: RUNS,
    endOnFailure: "ALMANAC_PAGE" in process.env,
  }));
