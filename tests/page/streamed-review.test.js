/** A review that a server sends as lines of JSON. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { overHttp } from "../../src/almanac/page/engine/http.js";

/** Ask for a review from a server that answers with these lines. */
function review(context, ...lines) {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  context.mock.method(globalThis, "fetch", async () => new Response(text));
  return overHttp("review", {});
}

test("a refusal gives the server's own reason", async (context) => {
  const asked = review(context, { progress: 0 }, { error: "card 7 is unknown" });
  await assert.rejects(asked, { message: "card 7 is unknown" });
});

test("a busy server is named in the page's words, which are translated", async (context) => {
  const asked = review(context, { error: "no room", busy: true });
  await assert.rejects(asked, /the server is busy/);
});
