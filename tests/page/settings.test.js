/** The settings: no bad field, stale copy or erased store costs any of them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./store/browser.js";
import { newWorld } from "./store/world.js";

const KEY = "almanac:settings:all";
const CHOSEN = { theme: "dark", leftHanded: true, language: "de", solved: ["lesson-corners"] };

const chosenIn = ({ page }) =>
  Object.fromEntries(Object.keys(CHOSEN).map((key) => [key, page.settings[key]]));
const asideIn = ({ items }) =>
  [...items].filter(([key]) => key.includes(":aside:")).map(([, text]) => text);

/** Return a tab of a browser whose local storage held these entries of version 1. */
async function tabWith(entries) {
  const browser = new Browser(newWorld());
  for (const [key, entry] of Object.entries(entries))
    browser.items.set(key, JSON.stringify({ version: 1, ...entry }));
  const tab = await browser.newTab();
  await browser.settle();
  return tab;
}

test("a bad value in any one field costs no other, and is set aside once", async () => {
  const { settings: usual } = (await tabWith({})).page;
  for (const key of Object.keys(usual)) {
    const tab = await tabWith({ [KEY]: { ...CHOSEN, [key]: { bad: 1 } } });
    assert.deepEqual(tab.page.settings, { ...usual, ...CHOSEN, [key]: usual[key] });
    assert.deepEqual([...tab.page.troubles], ["damaged"]);
    await tab.load();
    assert.deepEqual(
      [asideIn(tab.browser), [...tab.page.troubles]],
      [[`{"${key}":{"bad":1}}`], []],
    );
  }
});

test("one bad tick costs no other", async () => {
  const tab = await tabWith({ [KEY]: { ...CHOSEN, solved: [7, ...CHOSEN.solved] } });
  assert.deepEqual(chosenIn(tab), CHOSEN);
});

test("a value that could not be read back is never written", async () => {
  const tab = await tabWith({ [KEY]: CHOSEN });
  assert.throws(() => tab.page.changeSettings({ theme: "light", language: "Like the browser" }));
  await tab.load();
  assert.deepEqual(chosenIn(tab), CHOSEN);
});

test("settings that were set aside whole come back once, beneath later choices", async () => {
  const language = "Wie der Browser";
  const tab = await tabWith({
    "almanac:aside:settings:all:1790000000000": { ...CHOSEN, language, pace: "slow" },
    "almanac:aside:settings:all:1791000000000": { language, pace: "fast", solved: ["lesson-b"] },
    [KEY]: { theme: "light" },
  });
  const expected = { ...CHOSEN, theme: "light", language: "" };
  assert.deepEqual(chosenIn(tab), { ...expected, solved: ["lesson-b", "lesson-corners"] });
  assert.deepEqual([tab.page.settings.pace, [...tab.page.troubles]], ["fast", []]);
  tab.page.changeSettings({ leftHanded: false });
  await tab.load();
  assert.deepEqual([tab.page.settings.leftHanded, asideIn(tab.browser)], [false, []]);
});

test("a backup brings back the settings that its browser had set aside", async () => {
  const tab = await tabWith({});
  const aside = { "aside:settings:all:1": JSON.stringify({ ...CHOSEN, version: 1 }) };
  const backup = { format: "almanac-backup", version: 3, settings: {}, attempts: [], aside };
  await tab.page.restore(JSON.stringify(backup));
  assert.deepEqual(chosenIn(tab), CHOSEN);
});

test("either store can be erased while the page is closed, one after the other", async () => {
  const tab = await tabWith({ [KEY]: CHOSEN });
  const { browser } = tab;
  const erasures = [() => browser.items.clear(), () => browser.eraseIndexedDB()];
  for (const erase of [...erasures, ...erasures]) {
    await browser.whileClosed(erase);
    assert.deepEqual(chosenIn(tab), CHOSEN);
  }
});

test("a change that local storage had not put on disk comes back, even with the clock set back", async () => {
  const tab = await tabWith({});
  const { browser } = tab;
  tab.page.changeSettings(CHOSEN);
  const onDisk = new Map(browser.items);
  browser.skew = -1e9;
  tab.page.changeSettings({ leftHanded: false });
  await browser.whileClosed(() => Object.assign(browser, { items: onDisk }));
  assert.deepEqual(chosenIn(tab), { ...CHOSEN, leftHanded: false });
});

test("every value of every setting is kept through a reload, and changes no other", async () => {
  const tab = await tabWith({ [KEY]: CHOSEN });
  const before = { ...tab.page.settings };
  const switches = Object.keys(before).filter((key) => typeof before[key] === "boolean");
  const options = {
    ...Object.fromEntries(switches.map((key) => [key, [!before[key]]])),
    theme: ["system", "light"],
    look: ["green", "spring", "summer", "autumn", "winter"],
    language: ["", "en", "fr"],
    pace: ["slow", "fast", "none"],
    dealKind: ["winnable", "easy", "medium", "hard"],
    solved: [],
  };
  for (const key of Object.keys(before)) {
    for (const value of [...options[key], before[key]]) {
      tab.page.changeSettings({ [key]: value });
      await tab.load();
      assert.deepEqual(
        [tab.page.settings, [...tab.page.troubles]],
        [{ ...before, [key]: value }, []],
      );
    }
  }
});
