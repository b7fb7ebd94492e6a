/** Prints the plural form that the page picks for each count, in each language that it is given. */

import { json } from "node:stream/consumers";
import { language, tn } from "../../src/almanac/page/lib/language.js";

const { forms, counts } = await json(process.stdin);
const picked = Object.entries(forms).map(([code, length]) => {
  language.code = code;
  language.words = { card: Array.from({ length }, (_, index) => String(index)) };
  return [code, counts.map((count) => Number(tn("card", "cards", count)))];
});
process.stdout.write(JSON.stringify(Object.fromEntries(picked)));
