/** For each language, given how many plural forms its catalogue has: which the page picks for each count. */

import { json } from "node:stream/consumers";
import { language, tn } from "../../src/almanac/page/lib/language.js";

const { forms, counts } = await json(process.stdin);
const picked = Object.entries(forms).map(([code, length]) => {
  language.code = code;
  language.words = { card: Array.from({ length }, (_, index) => String(index)) };
  return [code, counts.map((count) => Number(tn("card", "cards", count)))];
});
process.stdout.write(JSON.stringify(Object.fromEntries(picked)));
