/** What the static site's service worker keeps, what it deletes, and what it answers with. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assets, CACHE, nameOf, OLD_CACHE } from "./site/build.js";
import { keptByOldBuild, keptNames, startWorker } from "./site/service-worker.js";
import { assetOf, brokenAfter, FALLBACK, ROOT } from "./site/world.js";

const pageIn = (code) => ["page.css", `page-${code}.js`, `pages-${code}.json`];
const HINTS = ["kernels.bin", "weights-leap-year.bin"];
const PYTHON = ["python.bin", "library.bin"];
const WHOLE = { edition: "new", isKept: true, isWhole: true };

test("only the player's language is fetched, and each file once", async () => {
  const { worker, host } = await startWorker();
  await worker.install();
  assert.deepEqual(await worker.keep("hints", "de"), { ...WHOLE, isWhole: false });
  assert.deepEqual(host.asked.map(nameOf), [...pageIn("de"), ...HINTS]);
  assert.deepEqual(await worker.keep("python", "de"), WHOLE);
  assert.deepEqual(host.asked.map(nameOf), [
    ...pageIn("de"),
    ...HINTS,
    ...PYTHON,
    "reasons-de.bin",
  ]);
});

test("a download that the network drops goes on from where it was at the next asking", async () => {
  const { worker, host } = await startWorker();
  const { path } = assets["python.bin"];
  host.answerFirst(path, brokenAfter(host.files[path].slice(0, 9)));
  assert.deepEqual(await worker.keep("python"), { ...WHOLE, isKept: false, isWhole: false });
  host.asked = [];
  assert.deepEqual(await worker.keep("python"), WHOLE);
  assert.deepEqual(host.asked, [`${path} bytes=9-`]);
});

test("a cache that somebody else has emptied is filled again", async () => {
  const { worker } = await startWorker();
  await worker.keep("python");
  await caches.delete(CACHE);
  assert.equal(
    await (await worker.fetch(assets["page.css"].path)).text(),
    "the content of page.css",
  );
  assert.deepEqual(await worker.keep("python"), WHOLE);
  assert.deepEqual(await keptNames(), [...pageIn("en"), ...HINTS, ...PYTHON].sort());
});

for (const [part, had] of Object.entries({
  page: pageIn("fr"),
  hints: [...pageIn("fr"), ...HINTS],
  Python: [...pageIn("fr"), ...HINTS, ...PYTHON, "reasons-fr.bin"],
})) {
  test(`an upgrade goes as far as the old build had come: its ${part}`, async () => {
    const { worker } = await startWorker();
    await keptByOldBuild([], had);
    await worker.install();
    assert.deepEqual(await keptNames(), had.toSorted());
  });
}

test("an upgrade fetches only the files that have changed", async () => {
  const { worker, host } = await startWorker();
  await keptByOldBuild([...pageIn("en"), ...HINTS, "python.bin"], ["library.bin"]);
  await worker.install();
  assert.deepEqual(host.asked.map(nameOf), ["library.bin"]);
});

/** Install an upgrade from a host that sends a page in place of one file so many times. */
async function installSpoiled(times) {
  const { worker, host } = await startWorker();
  await keptByOldBuild([...pageIn("en"), ...HINTS, "python.bin"], ["library.bin"]);
  const spoiled = Array.from({ length: times }, () => new Response(FALLBACK));
  host.answerFirst(assets["library.bin"].path, ...spoiled);
  await worker.install();
}

test("an upgrade asks again for a file that comes spoiled", async () => {
  await installSpoiled(3);
  assert.ok((await keptNames()).includes("library.bin"));
});

test("an upgrade whose file keeps coming spoiled fails, and leaves the old build", async () => {
  await assert.rejects(installSpoiled(4), /library-.* could not be kept/);
  assert.ok((await caches.keys()).includes(OLD_CACHE));
});

test("an old build's files are served and kept until its last page has closed", async () => {
  const { worker } = await startWorker();
  await keptByOldBuild([], ["engine.js"]);
  await navigator.locks.request(OLD_CACHE, { mode: "shared" }, async () => {
    await worker.activate();
    const script = await worker.fetch(assetOf("engine.js", "old").path);
    assert.equal(await script.text(), "old");
  });
  await worker.keep("page");
  assert.deepEqual(await caches.keys(), [CACHE]);
});

test("the caches of other sites on the host are left alone, above this one or beneath", async () => {
  const { worker } = await startWorker();
  const theirs = ["another app", "almanac / old", `almanac ${ROOT.pathname}inner/ old`];
  for (const name of [...theirs, OLD_CACHE]) await caches.open(name);
  await worker.activate();
  assert.deepEqual(await caches.keys(), theirs);
});

test("another site's addresses are left to the browser, or to the host if beneath this", async () => {
  const { worker, host } = await startWorker();
  host.files["inner/quadrennial/"] = "theirs";
  assert.equal(worker.fetch("/another/quadrennial/"), undefined);
  assert.equal(await worker.visit("inner/quadrennial/"), "theirs");
});

test("offline, every address gives a page in a language that is kept", async () => {
  const { worker, host } = await startWorker();
  await worker.keep("page", "de");
  await worker.fetch("fr/quadrennial/"); // This keeps the French pages, but not their script.
  host.isAway = true;
  for (const [address, outcome] of Object.entries({
    "": "home in /",
    "quadrennial/index.html": "Quadrennial in /",
    quadrennial: `${ROOT}quadrennial/`,
    "de/quadrennial/": "Quadrennial in /de/",
    "fr/quadrennial/": `${ROOT}quadrennial/`,
    "de/no/such/page/": "needs a connection",
    "fr/no/such/page/": "needs a connection",
    "NOTICE.txt": "needs a connection",
  }))
    assert.equal(await worker.visit(address), outcome, address);
});

test("a game that the site leaves out has its signpost, online or off", async () => {
  const { worker, host } = await startWorker();
  for (const isAway of [false, true]) {
    host.isAway = isAway;
    assert.equal(await worker.visit("leap-year/"), "not offered");
    assert.equal(await worker.visit("de/leap-year/index.html"), "nicht da");
  }
});

test("an owner's own page is not hidden by a signpost", async () => {
  const { worker, host } = await startWorker();
  host.files["leap-year/"] = "moved";
  assert.equal(await worker.visit("leap-year/"), "moved");
});
