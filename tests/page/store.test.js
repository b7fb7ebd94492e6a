/**
 * Two devices with two tabs each, through seeded interleavings, against a model.
 *
 * The model knows nothing of how games are kept. It has a tree of every state in which a player
 * has left a game, and for each device the states that it must know of and those that it may.
 *
 * To try other interleavings: `node tests/page/store.test.js --seed=7 --runs=2000`.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import { parseArgs } from "node:util";
import * as fc from "fast-check";
import { Browser, ticks } from "./store/browser.js";
import { DECKS, GAME, newWorld, playOn } from "./store/world.js";

const { values: given } = parseArgs({
  options: {
    seed: { type: "string", default: "1883" },
    runs: { type: "string", default: "400" },
    first: { type: "string", default: "0" }, // The runs before this one are skipped.
  },
});

const YEAR_MS = 365 * 86_400_000;

const isOpen = ({ state }) => state === "open";
const beginsWith = (moves, first) => first.every((move, n) => move === moves[n]);

/** Return a function of one object that works out its result for each object only once. */
function cached(compute) {
  const results = new WeakMap();
  return (object) => {
    if (!results.has(object)) results.set(object, compute(object));
    return results.get(object);
  };
}

/** Return a string that two states of a game share just if they are the same. */
const keyOf = cached(({ attempt, moves, at, state }) => `${attempt.id} ${state} ${at} ${moves}`);

/** Return a string for the deal of a game that counts in the statistics, or else false. */
const dealOf = cached(({ attempt }) => attempt.counts && String(attempt.cards));

/** Return whether one state is the same game as another, played further and not given up. */
const continues = (later, earlier) =>
  later.attempt.id === earlier.attempt.id &&
  (isOpen(later) || later.state === "won") &&
  beginsWith(later.moves.slice(0, later.at), earlier.moves.slice(0, earlier.at));

/**
 * Return the state of the game on a tab's table. In a game that is over, stepping about changes
 * nothing.
 */
function tableOf({ page: { game } }) {
  const { state } = game.sitting;
  const moves = game.timeline.steps.map(({ move }) => move);
  const at = { open: game.at, won: moves.length }[state] ?? -1;
  return { attempt: game.attempt, moves, at, state };
}

/**
 * Return the order that the store gave to a win or a first giving up that the tab has just made.
 */
function orderOf({ page: { game } }, { state, attempt }) {
  if (state === "won") return game.sitting.line.order;
  const isFirst = attempt.lostOrder === undefined;
  return state === "given up" && isFirst ? game.attempt.lostOrder : undefined;
}

/** Return all that the statistics show of the games, in their order. */
const historyOf = ({ page }) => [
  page.listed(GAME).map((row) => `${keyOf(row)} ${row.playedAt} ${JSON.stringify(row.win)}`),
  page.statistics(GAME),
  [page.scoresOf(GAME), page.pointsLostIn(GAME), page.habitCostsOf(GAME)],
];

/** Return the state of every game that a tab lists or offers to go on with. */
const rowsOf = ({ page }) =>
  page.rows(GAME).map((row) => ({ ...row, at: isOpen(row) || row.state === "won" ? row.at : -1 }));

/** A simulated browser, and what the model knows of it. */
class Device {
  /** The states that the device must know of. */
  must = new Set();
  /** The states that it may know of. */
  may = new Set();
  /** The states that a player on this device has gone on from. */
  passed = new Set();
  /** By tab, what its storage has not taken yet. */
  atRisk = new Map();

  constructor(world, skew) {
    this.browser = new Browser(world, skew);
  }

  /**
   * Record that a player in this tab has taken a game from one state, if it had any, to another.
   */
  acted(tab, before, after, facts = {}) {
    const parents = [...this.may].filter((node) => before && keyOf(node) === keyOf(before));
    const node = { ...after, ...facts, parents, time: orderOf(tab, after), device: this };
    if (node.time && this.isUpToDate(tab)) {
      const isLast = [...this.must].every(({ time = 0 }) => time < node.time);
      assert.ok(isLast, "a game ends before one that was already over");
    }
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

  /** Return whether the tab has heard of all that has happened on this device. */
  isUpToDate(tab) {
    return !tab.inbox.length && !this.hasFailed;
  }

  /**
   * Assert that an attempt that was only ever played elsewhere offers no game that its player left
   * behind.
   */
  checkNoTwin(tab) {
    for (const row of rowsOf(tab)) {
      const nodes = [...this.may].filter(({ attempt }) => attempt.id === row.attempt.id);
      if (nodes.some(({ device }) => device === this)) continue;
      const alike = nodes.filter((node) => keyOf(node) === keyOf(row));
      const isLeft = (node) => !node.isAmbiguous && nodes.some((n) => n.parents.includes(node));
      assert.ok(!alike.every(isLeft), `a twin is left: ${keyOf(row)}`);
    }
  }

  /**
   * Assert that the tab has lost, changed and doubled no game, and that its statistics are within
   * or, if `isExact`, at the model's.
   */
  check(tab, isExact) {
    const rows = rowsOf(tab);
    const known = [...this.may];
    // Two devices that restart the same game have made one and the same act.
    const isSame = (node, other) =>
      node === other || (!isOpen(node) && keyOf(node) === keyOf(other));
    const hasChild = (node) => known.some(({ parents }) => parents.some((p) => isSame(node, p)));
    for (const node of [...this.must].filter(({ moves }) => moves.length)) {
      const isDropped = known.some(({ dropped }) => dropped && beginsWith(dropped, node.moves));
      const isHeld = rows.some((row) => beginsWith(row.moves, node.moves));
      assert.ok(isDropped || isHeld, `moves are lost: ${keyOf(node)}`);
      const isListed = rows.some(
        (row) => keyOf(row) === keyOf(node) || (isOpen(node) && continues(row, node)),
      );
      const isLeft = node.isRepeated || node.isCarriedOn || hasChild(node);
      const isLatest = node.state === "won" || (node.device === this && !isLeft);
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
    const least = statisticsOf([...this.must]);
    const most = statisticsOf(known);
    if (isExact) assert.deepEqual({ played, won, streak, bestStreak }, most);
    assert.ok(least.played <= played && played <= most.played, "the games played are miscounted");
    assert.ok(least.won <= won && won <= most.won, "the wins are miscounted");
  }
}

/**
 * Return the statistics that these states come to. A deal counts once. Its first win settles it,
 * and giving it up before that ends a streak.
 */
function statisticsOf(nodes) {
  const counted = nodes.filter((node) => dealOf(node) && node.moves.length);
  const won = new Set();
  const lost = new Set();
  const inOrder = nodes
    .filter((node) => dealOf(node) && node.time)
    .sort((a, b) => a.time - b.time || (b.state === "won") - (a.state === "won"));
  let streak = 0;
  let bestStreak = 0;
  for (const node of inOrder.filter((each) => each.state === "won" || each.state === "given up")) {
    if (won.has(dealOf(node)) || (node.state !== "won" && lost.has(dealOf(node)))) continue;
    (node.state === "won" ? won : lost).add(dealOf(node));
    streak = node.state === "won" ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { played: new Set(counted.map(dealOf)).size, won: won.size, streak, bestStreak };
}

/** Return whether a record has reached a position that one of these paths proves lost. */
const isAfterProof = (paths, { moves }) =>
  paths.some((path) => beginsWith(moves, path.trim().split(" ")));

/** Return the ids of the attempts that were played on after another had first won their deal. */
function playedAfterAWin(tab) {
  const attempts = tab.page.allAttempts().filter(({ counts }) => counts);
  return [...Map.groupBy(attempts, ({ cards }) => cards.join()).values()].flatMap((atOneDeal) => {
    const firstWin = Math.min(...atOneDeal.flatMap(({ wins }) => wins.map(({ order }) => order)));
    return atOneDeal
      .filter(({ wins }) => !wins.some(({ order }) => order === firstWin))
      .filter(({ lines }) => lines.some(({ order }) => order >= firstWin))
      .map(({ id }) => id);
  });
}

/**
 * Assert that each game up to its deal's first win has its lowest score, and that each is lost just
 * if a proof says so. The tab must have heard of all.
 */
function checkScores(tab, { scores, proofs }) {
  const late = playedAfterAWin(tab);
  const counted = scores.filter(({ id }) => !late.includes(id));
  const lowest = [...Map.groupBy(counted, ({ id }) => id).values()].map((given) =>
    Math.min(...given.map(({ score }) => score)),
  );
  assert.deepEqual(tab.page.scoresOf(GAME).sort(), lowest.sort(), "the scores are wrong");
  for (const row of rowsOf(tab).filter(isOpen)) {
    const standing = row.moves.slice(0, row.at);
    const isLost = proofs.some(
      ({ id, moves }) => id === row.attempt.id && beginsWith(standing, moves),
    );
    assert.equal(row.isLost, isLost, "a proof is wrongly kept");
  }
}

/** Return the state of a game once it has been left in this way. */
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
    if (game.at) return undoOrRedo(device, tab, before, () => game.undo());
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
    if (tab.page.game.canRedo) undoOrRedo(device, tab, before, () => tab.page.game.redo());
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

/** Undo or redo, and tell the model if the game was open. */
function undoOrRedo(device, tab, before, step) {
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
  hint: (_, tab) => tab.page.game.markHinted(),
  proveLost(device, { page }) {
    const { attempt, at, record, position } = page.game;
    if (!at || position.isWon) return;
    page.noteLost(page.game);
    device.browser.world.proofs.push({ id: attempt.id, moves: record.moves });
  },
  review({ browser: { world } }, { page }, number) {
    const { attempt, record, position } = page.game;
    const isProvenHere = page.game.attempt.lostPaths && isAfterProof(attempt.lostPaths, record);
    if (!(position.isWon || isProvenHere)) return;
    const score = number % 5 ? number % 4 : undefined;
    const lost = (number % 3) / 4;
    const habits = { [number % 2 ? "hold" : "chain"]: lost };
    page.saveJudgement(page.game, { is_scored: score !== undefined, score, lost, habits });
    if (attempt.counts && score !== undefined) world.scores.push({ id: attempt.id, score });
  },
  hear: (_, tab, number) => tab.hear(1 + (number % 4)),
  wait: (_device, _tab, number) => ticks(number % 8),
  settle: (device) => device.browser.settle(),
  setClock({ browser }, _, number) {
    browser.skew = [0, -3_600_001, 10 * YEAR_MS, -60 * YEAR_MS][number % 4];
  },
  fail(device, _, number) {
    const { browser } = device;
    device.hasFailed = true;
    if (number % 3) browser.fails.writing = number % 2 ? "QuotaExceededError" : "SecurityError";
    if (number % 3 < 2) browser.fails.archive = "UnknownError";
  },
  heal: (device) => heal(device),

  /** A player who is told that something is not saved does not close the tab on it. */
  async reload(device, tab) {
    const isTold = ["full", "blocked"].some((trouble) => tab.page.troubles.has(trouble));
    if (isTold) await heal(device);
    const before = tableOf(tab);
    const isUpToDate = !tab.inbox.length && !device.browser.fails.archive;
    const isHealthy = isUpToDate && device.browser.tabs.every(({ page }) => !page.troubles.size);
    await tab.load();
    if (isHealthy && before.moves.length && isOpen(before)) {
      assert.equal(keyOf(tableOf(tab)), keyOf(before), "a reload changed the table");
    }
  },

  async erase(device) {
    await heal(device);
    device.browser.indexedDB.deleteDatabase("almanac");
    await device.browser.settle();
  },

  async clearLocalStorage(device) {
    await heal(device);
    await device.browser.whileClosed(() => device.browser.items.clear());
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
    const isHealthy = device.browser.tabs.every(({ page }) => !page.troubles.size);
    const tables = device.browser.tabs.map(tableOf);
    const rows = rowsOf(tab);
    const playedHere = [...device.may].filter((node) => node.device === device);
    const ownLines = new Set(playedHere.map(keyOf));
    const attempts = [...JSON.parse(backup.text).attempts, ...rows.map((row) => row.attempt)];
    const journals = new Set(attempts.flatMap(({ lines }) => lines.map((line) => line.journal)));
    await tab.page.restore(backup.text);
    await device.browser.settle();
    const news = backup.must.filter((node) => !device.must.has(node));
    device.atRisk.set(tab, [...(device.atRisk.get(tab) ?? []), ...news]);
    for (const node of backup.must) device.must.add(node);
    for (const node of backup.may) device.may.add(node);
    const rowsAfter = rowsOf(tab);
    for (const node of playedHere.filter(isOpen)) {
      const isMoved = !rowsAfter.some((row) => keyOf(row) === keyOf(node));
      node.isCarriedOn ||= isMoved && rowsAfter.some((row) => continues(row, node));
    }
    // Moves that are joined on to a line of this device's own make it a second line with them.
    for (const row of rowsAfter.filter(({ line }) => line && !journals.has(line.journal))) {
      for (const node of device.may) if (keyOf(node) === keyOf(row)) node.isAmbiguous = true;
    }
    if (!isHealthy) return;
    for (const [index, before] of tables.entries()) {
      const now = tableOf(device.browser.tabs[index]);
      const isKept = keyOf(now) === keyOf(before) || continues(now, before);
      const isOwn = before.moves.length && isOpen(before) && ownLines.has(keyOf(before));
      assert.ok(!isOwn || isKept, "an import changed the table");
    }
    for (const row of rows.filter((each) => isOpen(each) && ownLines.has(keyOf(each)))) {
      assert.ok(
        rowsAfter.some((now) => continues(now, row)),
        "an import ended a game",
      );
    }
  },
};

/** Make a device's storage work again, and assert that its tabs then have no troubles. */
async function heal(device) {
  await device.browser.heal();
  device.atRisk.clear();
  device.hasFailed = false;
  for (const { page } of device.browser.tabs) assert.deepEqual([...page.troubles], []);
}

/** The first device begins a game, and the second takes a copy of it to both its tables. */
const SHARING = [
  ["play", 0, 1],
  ["export", 0, 0],
  ["import", 2, 0],
];

/**
 * Run one interleaving and check it. Then have the devices exchange backups, and check that they
 * agree. A step is the name of an act or an event, the number of a tab from 0 to 3, and a number to
 * choose by.
 */
async function runSteps(steps) {
  const world = { ...newWorld(), proofs: [], scores: [] };
  const backups = [];
  const devices = [new Device(world, 0), new Device(world, -3_600_001)];
  for (const { browser } of [...devices, ...devices]) {
    (await browser.newTab()).page.open({ game: GAME, cards: DECKS[0] });
  }
  // Most faults of importing need a game that both devices have.
  for (const [name, which, number] of [...(steps.length % 3 ? SHARING : []), ...steps]) {
    const device = devices[which >> 1];
    const tab = device.browser.tabs[which % 2];
    world.now += 1000;
    if (name in ACTS && number % 4) await tab.hear();
    if (name in ACTS) ACTS[name](device, tab, tableOf(tab));
    else await EVENTS[name](device, tab, number, backups);
  }
  for (const device of devices) {
    await heal(device);
    device.check(device.browser.tabs[0], false);
  }
  await exchange(devices, steps.length % 2 === 0);
  for (const device of devices) {
    await device.browser.tabs[1].load();
    device.check(device.browser.tabs[1], true);
    device.checkNoTwin(device.browser.tabs[1]);
    checkScores(device.browser.tabs[1], world);
  }
  const [one, other] = devices.map(({ browser }) => historyOf(browser.tabs[1]));
  assert.deepEqual(one, other, "the two histories differ");
}

/**
 * Have each device import the other's backup: both made first, or the second after the first
 * import.
 */
async function exchange([one, other], isCrossed) {
  const there = [];
  const back = [];
  await EVENTS.export(one, one.browser.tabs[1], 0, there);
  if (isCrossed) await EVENTS.export(other, other.browser.tabs[1], 0, back);
  await EVENTS.import(other, other.browser.tabs[0], 0, there);
  if (!isCrossed) await EVENTS.export(other, other.browser.tabs[1], 0, back);
  await EVENTS.import(one, one.browser.tabs[0], 0, back);
}

const WEIGHTS = {
  play: 14,
  undo: 4,
  review: 4,
  proveLost: 2,
  export: 3,
  import: 4,
  hear: 3,
  reload: 2,
  reopen: 2,
  open: 2,
};
const names = Object.keys({ ...ACTS, ...EVENTS }).flatMap((name) =>
  Array(WEIGHTS[name] ?? 1).fill(name),
);
const step = fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(3), fc.nat(83)));

const property = fc.asyncProperty(fc.array(step, { maxLength: 70, size: "max" }), runSteps);
const options = {
  seed: Number(given.seed),
  path: given.first,
  numRuns: given.runs - given.first,
  endOnFailure: "ALMANAC_PAGE" in process.env,
};

// This runs before the test is declared, because the test runner's hooks slow every promise.
const [outcome] = await Promise.allSettled([fc.assert(property, options)]);

test("no move or win is lost or doubled, the statistics are the model's, and devices agree", () => {
  if (outcome.status === "rejected") throw outcome.reason;
});
