/**
 * The review's pure parts: its words, its chart, its better turns, and the copy of a game to try
 * things on.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { chanceSeries } from "../../src/almanac/page/coach/chart-series.js";
import {
  annotateTurns,
  featuredTurns,
  remedyOf,
  retryStart,
} from "../../src/almanac/page/coach/turns.js";
import {
  chanceWithAim,
  describeLuck,
  describePlay,
  describeReason,
  formatChance,
  warnOfCost,
} from "../../src/almanac/page/coach/verdicts.js";
import { Timeline } from "../../src/almanac/page/play/timeline.js";
import { dealOut, familyOf } from "../../src/almanac/page/rules/dealing.js";
import { shuffled } from "../../src/almanac/page/rules/deck/shuffle.js";
import { notationOf } from "../../src/almanac/page/rules/moves.js";
import { replay } from "../../src/almanac/page/rules/play/steps.js";
import { GAMES, holds, played } from "./games.js";
import { gameOf, stacked } from "./seat.js";

// This loads the store, which needs what `seat.js` has set up.
const { Trial } = await import("../../src/almanac/page/play/trial.js");

const share = fc.double({ min: 0, max: 1, noNaN: true });
const estimated = fc.double({ min: 1e-9, max: 1 - 1e-9, noNaN: true });

/** Return a judged turn whose figures agree with each other. */
function turnOf({ best = 0.6, played = best, ...changes }) {
  const cost = Math.max(0, best - played);
  const figures = { chance: best, best, played, cost, gain: Math.max(0, played - best), luck: 0 };
  const facts = { aim: "win", under_par: null, verdict: "unknown", hasOdds: true, hasDraw: true };
  return { start: 0, end: 1, ...figures, ...facts, cards: 0, passes: 0, better: [], ...changes };
}

test("an estimate is never given as 0% or 100%, and only a certainty is", () => {
  holds(share, (chance) => assert.doesNotMatch(formatChance(chance, false), /^(0|100)%/));
  holds(estimated, (chance) => assert.doesNotMatch(formatChance(chance, true), /^(0|100)%/));
  assert.deepEqual([formatChance(0, true), formatChance(1, true)], ["0%", "100%"]);
});

test("every number of points is from 1 to 99, and one of beating par says so", () =>
  holds(estimated, estimated, estimated, fc.boolean(), (best, played, next, isOfPar) => {
    const aim = isOfPar ? "under-par" : "win";
    const turn = turnOf({ best, played, luck: next - played, aim, better: ["d"] });
    for (const words of [describePlay(turn), describeLuck(turn)].filter(Boolean)) {
      assert.match(words, / [1-9]\d? points?/);
      assert.equal(words.includes("beating par"), isOfPar);
    }
    assert.equal(chanceWithAim(aim, best, false).includes("par"), isOfPar);
  }));

test("a turn is said to cost the game, by the review and the tutor, only on proof", () => {
  for (const [aim, whole] of [
    ["win", /cost the game\.$/],
    ["under-par", /cost the win under par\.$/],
  ]) {
    const turn = turnOf({ best: 1, played: 0, aim, better: ["d"] });
    for (const describe of [describePlay, warnOfCost]) {
      assert.match(describe({ ...turn, is_exact: true }), whole);
      assert.match(describe({ ...turn, is_exact: false }), /cost 99 points/);
    }
  }
});

test("a turn is called sound only where it could have been found wanting", () => {
  assert.equal(describePlay(turnOf({})), "A sound turn.");
  const unjudged = [
    { best: 0.01 },
    { best: 0.999, under_par: 0.01 },
    { hasDraw: false },
    { hasOdds: false, best: 0, verdict: "unknown" },
    { hasOdds: false, best: 0, verdict: "unwinnable" },
    { hasOdds: false, best: 1, verdict: "winnable" },
    { best: 0.01, cards: 3, better: ["d"] },
  ];
  const told = unjudged.map((changes) => describePlay(turnOf(changes)));
  for (const words of told) assert.doesNotMatch(words, /sound|\d/);
  assert.equal(new Set(told).size, told.length);
});

test("burying a card that fitted is never called sound", () => {
  const { timeline } = stacked("four-seasons", "7D 2S 2H 2C QS KC 8D", "d d");
  const turns = annotateTurns([turnOf({}), turnOf({ start: 1, end: 2 })], timeline);
  assert.deepEqual(turns.map(describePlay), [
    "A sound turn.",
    "The 8 of diamonds could have gone home. Burying it cost little this time.",
  ]);
});

test("where the coach has no words for a reason, it says so", () => {
  assert.equal(describeReason({ why: "It frees a space." }), "It frees a space.");
  assert.match(describeReason({ why: "" }), /^The coach cannot put the reason in words/);
});

test("a costly turn that worked is said to have been a risk", () => {
  const turn = turnOf({ played: 0.4, paid_off: true });
  assert.match(describePlay(turn), /^The turn cost 20 points\. It paid off .+ could not be known/);
});

test("a game with redeals is charted by its chance of beating par", () => {
  const ofPar = { aim: "under-par", chance: 1 };
  const [series, ...others] = chanceSeries([
    turnOf({ ...ofPar, under_par: 0.6, played: 0.25 }),
    turnOf({ start: 1, end: 2, best: 1, under_par: 0.02 }),
    turnOf({ start: 2, end: 9, best: 1, hasOdds: false, verdict: "winnable" }),
  ]);
  assert.deepEqual([series.aim, others], ["under-par", []]);
  assert.deepEqual(series.costSegments.flat(2), [0, 0.6, 0.5, 0.25]);
  assert.deepEqual(series.points.at(-1), [1.5, 0.02]);
});

test("an ending that is not known is charted neither as a loss nor as a win", () => {
  function charted(verdict, best, is_exact) {
    const ending = turnOf({ start: 1, end: 2, best, hasOdds: false, verdict, is_exact });
    return chanceSeries([turnOf({}), ending]);
  }
  assert.deepEqual(charted("unknown", 0, false), []);
  assert.deepEqual(charted("unwinnable", 0, true)[0].points.at(-1), [2, 0]);
  assert.deepEqual(charted("winnable", 1, false)[0].points.at(-1), [1, 1]);
});

test("a win that is thrown away with every card seen is charted as lost in one move", () => {
  const acquaintance = GAMES.find(({ name }) => name === "acquaintance");
  const opening = dealOut(acquaintance, { deal: "617" });
  const timeline = new Timeline(opening, replay(opening, Array(20).fill("d")));
  const thrown = { start: 11, end: 20, best: 1, played: 0, better: ["d", "d", "1-h"] };
  const ending = turnOf({ ...thrown, verdict: "winnable", is_exact: true });
  const [{ points, costSegments }] = chanceSeries(annotateTurns([ending], timeline));
  assert.deepEqual(points.flat(), [11, 1, 13, 1, 14, 0, 20, 0]);
  assert.deepEqual(costSegments.flat(2), [13, 1, 14, 0]);
});

test("the worst turn comes first, but after the best in a game that is won", () => {
  const judgement = { best_turn: 4, key_turns: [9, 2], lessons: [2, 7, 8] };
  assert.deepEqual(featuredTurns(judgement, false), [9, 2, 7]);
  assert.deepEqual(featuredTurns(judgement, true), [4, 9, 2]);
  const withLesserLesson = { best_turn: null, key_turns: [9, 2, 5], lessons: [7] };
  assert.deepEqual(featuredTurns(withLesserLesson, false), [9, 2, 7]);
});

test("a better turn begins where it parts from the player's, and a retry a little before", () => {
  const cards = ["7D", "8D", "9H", "7C", "8S", "KC", "6H", "..."];
  const opening = dealOut(GAMES[0], { cards });
  const timeline = new Timeline(opening, replay(opening, ["4-2", "d"]));
  const turn = turnOf({ end: 2, better: ["4-2", "3-h", "d"], fix: null });
  const remedy = remedyOf(turn, timeline);
  assert.deepEqual([remedy.from, remedy.line], [1, ["3-h", "d"]]);
  assert.deepEqual(
    remedy.gestures.map(({ words }) => words),
    ["Send the 7 of clubs home.", "Turn a card."],
  );
  assert.equal(retryStart(turn, remedy, timeline), 0);
});

const never = new AbortController().signal;

test("a trial goes anywhere in the game and back, and the game stays as it was", () =>
  holds(played(), fc.nat(), ({ opening, moves }, choice) => {
    const game = gameOf(opening.game, { cards: deckOf(opening) }, moves.map(notationOf));
    const record = structuredClone(game.record);
    const trial = new Trial(game, never);
    const at = choice % (game.at + 1);
    const line = game.timeline.positionAt(at).legalMoves().slice(-1).map(notationOf);
    trial.showLine(at, line);
    trial.redo();
    assert.deepEqual(trial.record.moves, [...record.moves.slice(0, at), ...line]);
    trial.showReal(at);
    while (trial.canRedo) trial.redo();
    assert.deepEqual([trial.record, game.record], [record, record]);
    assert.deepEqual(trial.table, game.table);
  }));

/** Return the cards of an opening in an order that deals it again. */
const deckOf = ({ cards, foundations, piles, stock }) => [
  ...foundations.flatMap((id) => cards[id]),
  ...piles.flatMap((id) => cards[id]),
  ...stock,
];

test("a trial of real cards keeps those that were entered, and can be played to the last", () => {
  for (const info of GAMES) {
    const deck = shuffled(617n, info.decks).filter(familyOf(info).isDealt);
    const game = gameOf(info, { cards: [...deck.slice(0, 16), "??", deck[17], "..."] }, ["d"]);
    const trial = new Trial(game, never);
    assert.ok(trial.hasRandomCards);
    assert.deepEqual(trial.table, game.table);
    assert.equal(trial.record.cards[17], deck[17]);
    assert.deepEqual(trial.record.cards.toSorted(), deck.toSorted());
  }
});
