/** Times a tap on each covered card along some games, for `gestures.py` to take the slowest. */

import { json } from "node:stream/consumers";
import { movesForTap } from "../src/almanac/page/play/choices.js";
import { dealOut } from "../src/almanac/page/rules/dealing.js";
import { whyNot } from "../src/almanac/page/rules/play/options.js";
import { replay } from "../src/almanac/page/rules/play/steps.js";

const { game, records } = await json(process.stdin);
const taps = records.flatMap((record) =>
  replay(dealOut(game, record), record.moves).flatMap(({ after }, index) =>
    after.piles.flatMap((source) =>
      after.cards[source].slice(1).map((_, covering) => {
        const grip = { source, count: covering + 2 };
        const start = performance.now();
        if (!movesForTap(after, grip)) whyNot(after, { ...grip, target: "h" });
        return { time: performance.now() - start, deal: record.deal, moves: index + 1, ...grip };
      }),
    ),
  ),
);
process.stdout.write(JSON.stringify(taps));
