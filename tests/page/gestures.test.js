/** What taps and drops mean, how undo groups them, and how they are told. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { cardName } from "../../src/almanac/page/lib/words.js";
import { asTarget, movesForDrop, movesForTap } from "../../src/almanac/page/play/choices.js";
import { gestureOf, gesturesIn } from "../../src/almanac/page/play/gestures.js";
import { describeStep } from "../../src/almanac/page/play/speech.js";
import { gesturesOf } from "../../src/almanac/page/play/timeline.js";
import { isFoundation, moveOf, notationOf } from "../../src/almanac/page/rules/moves.js";
import { whyNot } from "../../src/almanac/page/rules/play/options.js";
import { replay, stepsAlong } from "../../src/almanac/page/rules/play/steps.js";
import { gripIn, holds, played } from "./games.js";

const endOf = (position, moves) => stepsAlong(position, moves).at(-1).after;

test("a tap moves the very card that was tapped, and draws nothing", () =>
  holds(played(), fc.nat(), ({ position }, choice) => {
    const grip = gripIn(position, choice);
    const moves = movesForTap(position, grip);
    if (!moves) return;
    const end = endOf(position, moves);
    const before = position.cards[grip.source];
    assert.deepEqual(end.stock, position.stock);
    if (isFoundation(grip.source)) assert.equal(end.home, position.home + 1);
    else if (position.game.decks === 1)
      assert.ok(!end.cards[grip.source].includes(before.at(-grip.count)));
  }));

test("a drop is either carried out, to its place, or refused with a reason", () =>
  holds(played(), fc.nat(), ({ position }, choice) => {
    const grip = gripIn(position, choice);
    for (const target of ["stock", ...Object.keys(position.cards)]) {
      const moves = target === grip.source ? undefined : movesForDrop(position, grip, [target]);
      const attempt = moveOf(grip.source, asTarget(position, target), grip.count);
      if (moves === null) assert.ok(whyNot(position, attempt));
      if (!moves || attempt.target === "h") continue;
      assert.equal(endOf(position, moves).cards[target].at(-1), position.cards[grip.source].at(-1));
    }
  }));

test("gestures hold every move in order, and only automatic moves join one", () =>
  holds(played(), ({ opening, moves }) => {
    const steps = replay(opening, moves.map(notationOf));
    const gestures = gesturesOf(steps);
    assert.equal(gestures.join(" "), moves.map(notationOf).join(" "));
    assert.equal(gestures.length, steps.filter((step, n) => !step.automatic || !n).length);
  }));

test("a move is told by its card, and advice names no card that is still face down", () =>
  holds(played(), ({ position }) => {
    const { table, setting } = position;
    for (const move of position.legalMoves()) {
      const [step] = stepsAlong(position, [move]);
      const name = cardName(step.cards[0]);
      assert.ok(describeStep(step, table, setting).includes(name));
      assert.equal(gestureOf(position, [step]).words.includes(name), Boolean(step.target));
    }
  }));

test("advice holds every move in order, names no pile of the cross, and no draw shares a step", () =>
  holds(played(), ({ opening, moves }) => {
    const steps = replay(opening, moves.map(notationOf));
    const gestures = gesturesIn(opening, steps);
    assert.deepEqual(
      gestures.flatMap((each) => each.steps.map(({ move }) => move)),
      moves.map(notationOf),
    );
    for (const gesture of gestures) {
      assert.doesNotMatch(gesture.words, /North|West|Centre|East|South|undefined/);
      assert.ok(gesture.steps.length === 1 || gesture.steps.every(({ target }) => target));
    }
  }));
