/**
 * Follows the arrow of the hint at every move of each line, and lists those that the table refuses.
 */

import { json } from "node:stream/consumers";

const load = (name) => import(`${process.argv[2]}/${name}.js`);
const { arrowToDraw, movesForDrop, mostHeld } = await load("play/choices");
const { gesturesIn, singly } = await load("play/gestures");
const { dealOut } = await load("rules/dealing");
const { replay, stepsAlong } = await load("rules/play/steps");

/**
 * Return whether the card at the arrow's tail can be lifted, and a drop at its head takes it there.
 */
function isTaken(position, { source, target, count }, wholeRuns) {
  if (count > mostHeld(position.setting, position.table, source, wholeRuns)) return false;
  const moves = movesForDrop(position, { source, count }, [target]);
  const { after } = stepsAlong(position, moves ?? []).at(-1) ?? { after: position };
  return after.cards[target][position.cards[target].length] === position.cards[source].at(-count);
}

const { game, lines } = await json(process.stdin);
const refused = [];
const kinds = new Set();
for (const { deal, moves } of lines) {
  const opening = dealOut(game, { deal });
  const steps = replay(opening, moves);
  for (const [at, step] of steps.entries()) {
    if (!step.target) continue;
    const position = steps[at - 1]?.after ?? opening;
    const turn = steps.slice(at, moves.indexOf("d", at) + 1 || undefined);
    // With real cards, a hint gives each move singly.
    const gestures = [gesturesIn(position, turn)[0], singly(position, [step])[0]];
    for (const { arrow, words } of gestures) {
      kinds.add(words.split(" ")[0]);
      for (const wholeRuns of [true, false]) {
        const drawn = arrowToDraw(arrow, position.setting, wholeRuns);
        if (!isTaken(position, drawn, wholeRuns)) refused.push({ deal, at, words, wholeRuns });
      }
    }
  }
}
process.stdout.write(JSON.stringify({ refused, kinds: [...kinds] }));
