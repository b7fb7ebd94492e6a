/** Fetching the engine's files: checked, resumed, retried, shared and reported. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Downloader } from "../../src/almanac/page/engine/downloader.js";
import { Files } from "../../src/almanac/page/engine/files.js";
import { assetOf, brokenAfter, FALLBACK, newHost, ROOT } from "./site/world.js";

const CONTENT = "0123456789";
const ASSET = assetOf("weights.bin", CONTENT);
const hostWithFile = () => newHost({ [ASSET.path]: CONTENT });

/** Wait for the file in a new tab, and return its text. `onDelay` hears what that tab shows. */
async function download(onDelay = () => {}) {
  const downloader = new Downloader(new Files(ROOT, "cache"), { weights: ASSET }, onDelay);
  const arriving = downloader.of("weights");
  await downloader.awaited(["weights"], arriving);
  return (await arriving).text();
}

test("a file is fetched once, and then comes from the cache", async () => {
  const host = hostWithFile();
  assert.deepEqual([await download(), await download()], [CONTENT, CONTENT]);
  assert.deepEqual(host.asked, [ASSET.path]);
});

for (const takesRanges of [true, false]) {
  const then = takesRanges ? "goes on from where it was" : "starts again if the host has no ranges";
  test(`a download that the network drops ${then}`, async () => {
    const host = Object.assign(hostWithFile(), { takesRanges });
    host.answerFirst(ASSET.path, brokenAfter("0123"));
    assert.equal(await download(), CONTENT);
    assert.deepEqual(host.asked, [ASSET.path, `${ASSET.path} bytes=4-`]);
  });
}

for (const [fault, response, trouble] of [
  ["a page in its place", () => new Response(FALLBACK), "spoiled"],
  ["too few bytes", () => new Response("0123"), "spoiled"],
  ["a wrong byte", () => new Response("0123456780"), "spoiled"],
  ["a refusal", () => new Response("", { status: 404 }), 404],
  ["a server's error", () => new Response("", { status: 503 }), "broken"],
]) {
  test(`a download that brings ${fault} says so each time, and is tried again`, async () => {
    const host = hostWithFile();
    host.answerFirst(ASSET.path, response(), response());
    const delays = [];
    assert.equal(await download((delay) => delays.push(delay)), CONTENT);
    assert.deepEqual(host.asked, Array(3).fill(ASSET.path));
    assert.deepEqual(delays.map((delay) => delay?.trouble).filter(Boolean), [trouble, trouble]);
    assert.equal(delays.at(-1), null);
  });
}

test("two tabs that want one file share its download, and both show how far it is", async () => {
  const host = hostWithFile();
  const { readable, writable } = new TransformStream();
  const connection = writable.getWriter();
  host.answerFirst(ASSET.path, new Response(readable));
  const texts = [];
  const untilNewTabShows = (bytes) =>
    new Promise((resolve) => texts.push(download((delay) => delay?.loaded === bytes && resolve())));

  connection.write(Buffer.from("0123"));
  await untilNewTabShows(4);
  await untilNewTabShows(4);
  connection.write(Buffer.from("456789"));
  connection.close();
  assert.deepEqual(await Promise.all(texts), [CONTENT, CONTENT]);
  assert.deepEqual(host.asked, [ASSET.path]);
});

test("a file's media type comes from its name, whatever the host says", async () => {
  for (const [name, type] of Object.entries({
    "page.js": "text/javascript",
    "page.css": "text/css",
    "later.json": "application/json",
    "icon.png": "image/png",
  })) {
    const asset = assetOf(name, CONTENT);
    newHost({ [asset.path]: CONTENT });
    const { headers } = await new Files(ROOT, "cache").get(asset);
    assert.equal(headers.get("Content-Type"), type);
  }
});
