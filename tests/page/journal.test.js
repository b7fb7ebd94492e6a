/** Journals, and the merging of the lines that hold them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { DECK } from "../../src/almanac/page/rules/cards.js";
import {
  gestureActs,
  isJournal,
  jumpAct,
  Progress,
  realCardsAct,
} from "../../src/almanac/page/store/journal.js";
import { mergeAttempts } from "../../src/almanac/page/store/merging.js";
import { holds } from "./games.js";

const acts = fc.array(fc.constantFrom("d", "w-3 1-h", "undo", "redo"), { maxLength: 30 });

test("a journal leaves a game where two stacks of gestures would", () =>
  holds(acts, (all) => {
    const done = [];
    const undone = [];
    const progress = new Progress();
    let journal = "";
    for (const act of all) {
      const back = { undo: progress.undone, redo: progress.redone }[act];
      const written = back === undefined ? gestureActs([act]) : jumpAct(back);
      progress.add(written);
      journal += written;
      if (act === "undo") undone.push(...done.splice(-1));
      else if (act === "redo") done.push(...undone.splice(-1));
      else {
        done.push(act);
        undone.length = 0;
      }
    }
    const read = new Progress(journal);
    assert.ok(isJournal(journal));
    assert.deepEqual(read.gestures(0, read.at), done);
    assert.deepEqual(read.gestures(read.at, Infinity), undone.toReversed());
  }));

const decks = fc
  .tuple(fc.subarray([...DECK.slice(0, 3), "??"]), fc.subarray(["..."]))
  .map((parts) => parts.flat());

test("real cards read back as they were entered", () =>
  holds(fc.array(decks, { minLength: 1 }), (entries) => {
    const progress = new Progress();
    for (const cards of entries) {
      const act = realCardsAct(progress.cards, cards);
      progress.add(act);
      assert.ok(isJournal(act));
      assert.deepEqual(progress.cards, cards);
    }
  }));

const line = fc
  .tuple(fc.array(fc.constantFrom("d", "1-h"), { maxLength: 4 }), fc.nat(4), fc.nat(9))
  .map(([gestures, taken, elapsed]) => ({
    journal: gestureActs(gestures),
    since: gestureActs(gestures.slice(0, taken)).length,
    ...{ state: "open", home: 1, elapsed, playedAt: 1, order: gestures.length },
  }));
const copy = fc
  .record({ lines: fc.array(line, { maxLength: 3 }), undid: fc.boolean() })
  .map((facts) => ({
    ...{ id: "a", days: [], wins: [], hinted: false, playedAt: 1, order: 1 },
    ...facts,
  }));

test("copies merge to the same lines in any order, and however often", () =>
  holds(copy, copy, copy, (a, b, c) => {
    const journals = ({ lines }) => lines.map(({ journal }) => journal);
    const all = mergeAttempts(mergeAttempts(a, b), c);
    assert.deepEqual(journals(mergeAttempts(mergeAttempts(c, a), b)), journals(all));
    assert.deepEqual(journals(mergeAttempts(all, b)), journals(all));
  }));
