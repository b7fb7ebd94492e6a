/** What the page's hints get from the kernels, in the form in which `test_searches.py` compares it. */

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";

const load = (name) => import(`${process.argv[2]}/${name}.js`);
const { Adviser } = await load("hints/adviser");
const { Kernels, unpacked } = await load("hints/kernels");
const { lenderOf, networksFor, tableOf } = await load("hints/searches");
const { catalogue, findGame } = await load("rules/catalogue");
const { dealOut } = await load("rules/dealing");
const { observed } = await load("rules/observation");
const { replay } = await load("rules/play/steps");

const asked = await json(process.stdin);
const { layout, networks, assets } = asked.files;
Object.assign(catalogue, asked.catalogue);
const files = {};
for (const [name, { path }] of Object.entries(assets))
  files[name] = await unpacked(readFileSync(path));
const { instance } = await WebAssembly.instantiate(files["kernels.bin"]);
const kernels = new Kernels(instance, layout);
/** What each search of the question in hand was given, and found. */
const searches = [];

function search(entry, position, _signal, wantsAnyWin = false) {
  const names = networks[lenderOf(position.game)];
  const needed = networksFor(entry, position).map((use) => [use, files[names[use]]]);
  const table = tableOf(position, wantsAnyWin);
  const steps = kernels.search(entry, table, Object.fromEntries(needed));
  for (;;) {
    const { done, value } = steps.next();
    if (!done) continue;
    searches.push({ entry, stock: table.stock, nodes: value.nodes });
    return value;
  }
}

const adviser = new Adviser(search);
const QUESTIONS = {
  solve: (position) => search("solve", position),
  plan: (position) => search("plan", observed(position)),
  hint: (position) => adviser.hint(position),
  fairHint: (position) => adviser.fairHint(position),
  verdict: (position) => adviser.verdict(position),
  demonstration: (position) => adviser.demonstration(position),
};

const answers = [];
for (const [question, record] of asked.questions) {
  const opening = dealOut(findGame(record.game), record);
  const answer = await QUESTIONS[question](replay(opening, record.moves).at(-1)?.after ?? opening);
  answers.push({ answer, searches: searches.splice(0), bytes: kernels.bytes });
}
process.stdout.write(JSON.stringify(answers));
