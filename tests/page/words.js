/** The page's reason for each move of each game, and the purpose of the turn from that move on. */

import { json } from "node:stream/consumers";

const load = (name) => import(`${process.argv[2]}/${name}.js`);
const { purposeOf } = await load("hints/purpose");
const { reasonFor } = await load("hints/reasons");
const { language } = await load("lib/language");
const { catalogue, findGame } = await load("rules/catalogue");
const { dealOut } = await load("rules/dealing");
const { parseMove } = await load("rules/moves");
const { observed } = await load("rules/observation");

/** Return, for each move of the record, its reason and the purpose of the turn from there. */
function wordsOf(record) {
  let position = dealOut(findGame(record.game), record);
  return record.moves.map((move, at) => {
    const seen = observed(position);
    const rest = record.moves.slice(at);
    position = position.play(parseMove(move));
    return [reasonFor(seen, rest), purposeOf(seen, rest)];
  });
}

const asked = await json(process.stdin);
Object.assign(catalogue, asked.catalogue);
const answers = asked.languages.map((spoken) => {
  Object.assign(language, spoken);
  return asked.records.map(wordsOf);
});
process.stdout.write(JSON.stringify(answers));
