/** An address gives back the record that it was made from, on a server and on a file host. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { DECK } from "../../src/almanac/page/rules/cards.js";
import { notationOf } from "../../src/almanac/page/rules/moves.js";
import { holds, played } from "./games.js";

globalThis.addEventListener = () => {};
globalThis.location = new URL("https://example.org");
const { addressOf, setSiteFolder, readAddress } = await import(
  "../../src/almanac/page/shell/navigation.js"
);

const sources = fc.oneof(
  fc.bigInt(1n, 10n ** 20n - 1n).map((deal) => ({ deal: String(deal) })),
  fc
    .tuple(fc.shuffledSubarray([...DECK, "??"], { minLength: 1 }), fc.subarray(["..."]))
    .map((parts) => ({ cards: parts.flat() })),
);

const houseRules = fc.subarray([",passes=2", ",wrap=no", ",spaces=waste"]);

for (const home of [null, ["/", ""], ["/games/almanac/", ""], ["/html/7/", "index.html"]]) {
  test(`at ${home?.join("") ?? "a server"}`, () => {
    if (home) setSiteFolder(...home);
    holds(played(), sources, houseRules, ({ position, moves }, source, rules) => {
      const game = position.game.name.split(",")[0] + rules.join("");
      const record = { game, ...source, moves: moves.map(notationOf) };
      globalThis.location = new URL(addressOf(record), "https://example.org");
      assert.deepEqual(readAddress(), record);
      const { href, pathname } = location;
      if (home) assert.ok(!pathname.includes(","), "a file host has only the named games");
      for (const pasted of [
        `${href}.`,
        `${href}),`,
        `${href}”`,
        href.replaceAll("&", "&amp;"),
        href.replaceAll("&", "#"),
      ]) {
        globalThis.location = new URL(pasted);
        assert.deepEqual(readAddress(), record, pasted);
      }
    });
    globalThis.location = new URL(addressOf(), "https://example.org");
    assert.equal(readAddress().game, "");
  });
}
