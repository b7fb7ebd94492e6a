/**
 * What the page's rules say of each case, in the form in which `test_conformance.py` compares it.
 */

import { json } from "node:stream/consumers";

const rules = (name) => import(`${process.argv[2]}/rules/${name}.js`);
const { catalogue, chooseDeal, dailyDeal, findGame } = await rules("catalogue");
const { dealOut } = await rules("dealing");
const { RuleError } = await rules("errors");
const { notationOf, parseMove } = await rules("moves");
const { finish, isOver } = await rules("play/endings");
const { manoeuvreOptions, singleOptions, whyNot } = await rules("play/options");
const { replay, withAutomatic } = await rules("play/steps");
const { allThatFit } = await rules("play/sweep");

/** Return what is compared of a step. */
const stepSeen = (step) => [step.move, step.target, step.automatic, step.reveals];

/** Return a function that gives what is compared of an option in this position. */
const optionSeen = (position) => (option) => [
  option.target,
  option.count,
  option.tap,
  withAutomatic(position, option.moves()).map(stepSeen),
];

/** Return what the twin says of a position, and of the moves and the lifts that a probe tries. */
function positionSeen(position, { attempts, lifts }) {
  const { piles, status } = position.table;
  return {
    piles,
    status,
    stock: position.stock,
    options: singleOptions(position).map(optionSeen(position)),
    lost: isOver(position),
    finish: finish(position).map(notationOf),
    sweep: allThatFit(position).map(notationOf),
    refusals: attempts.map((attempt) => position.refusal(parseMove(attempt))),
    lifts: lifts.map(([source, count, targets]) => [
      manoeuvreOptions(position, { source, count })
        .filter(({ moves }) => moves())
        .map(optionSeen(position)),
      targets.map((target) => whyNot(position, { source, target, count })),
    ]),
  };
}

/**
 * Return what the twin says of a record and its probes, or the error with which it refuses the
 * record.
 */
function gameSeen({ record, probes }) {
  try {
    const opening = dealOut(findGame(record.game), record);
    const { standard, wrap, spaces } = opening.game;
    const steps = replay(opening, record.moves);
    return {
      setting: { ...opening.setting, standard, wrap, spaces },
      steps: steps.map(stepSeen),
      positions: probes.map((probe) => positionSeen(steps[probe.at - 1]?.after ?? opening, probe)),
    };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { error: error.message };
  }
}

/** Return every deal that can be chosen, found by going through the range of the random number. */
const allChosen = (game, kind) => [
  ...new Set(Array.from({ length: 2200 }, (_, n) => chooseDeal(game, kind, () => n / 2200))),
];

const asked = await json(process.stdin);
Object.assign(catalogue, asked.catalogue);
Object.assign((await rules("../lib/language")).language, asked.spoken);
const answers = {
  games: asked.games?.map(gameSeen),
  names: asked.names?.map((name) => findGame(name) ?? null),
  dailies: asked.dailies?.map(([game, day]) => dailyDeal(findGame(game), day)),
  kinds: asked.kinds?.map(([game, kind]) => allChosen(findGame(game), kind)),
};
process.stdout.write(JSON.stringify(answers));
