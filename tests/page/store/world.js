/** What the store's tests share: a clock, a catalogue, and a game that is won in four gestures. */

import { readFileSync } from "node:fs";

export const GAME = "auld-lang-syne";
const GESTURES_TO_WIN = 4;
const MOVES_IN_GESTURE = 15;

/** Each row of these decks goes straight home, in any order. */
export const DECKS = ["CSHD", "SHDC", "HDCS"].map((suits) =>
  [..."23456789TJQK"].flatMap((rank) => [...suits].map((suit) => rank + suit)),
);

/** Return the text of one of the stored samples in `tests/fixtures`. */
export const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), "utf8");

/**
 * Return what all the browsers of one test share: the time, counters for ids and gestures, and the
 * catalogue.
 */
export const newWorld = () => ({
  now: Date.UTC(2027, 0, 10, 12),
  lastId: 0,
  gestures: 0,
  catalogue: {
    games: [{ name: GAME, family: "aces", decks: 1, piles: 4, passes: 1, grades: [] }],
    limits: { moves: 10_000, bytes: 262_144 },
    deals: { [GAME]: { gaps: [7, 1, 1], letters: "" } },
    first_day: "2027-01-01",
    daily_cycle: 3,
    last_casual_deal: 999,
  },
});

/** The dailies of each game that `worldOfFourGames` adds: an easy deal, and two hard ones. */
export const DAILIES = ["1001", "1002", "1003"];

/** Return a new world whose site also offers Acquaintance, and both games of the cross. */
export function worldOfFourGames() {
  const world = newWorld();
  const cross = { family: "cross", decks: 1, piles: 5, passes: 1, wrap: true, spaces: "any" };
  for (const game of [
    { ...cross, name: "four-seasons", runs: false },
    { ...cross, name: "four-seasons-1883", runs: true },
    { name: "acquaintance", family: "aces", decks: 1, piles: 4, passes: 3, par: 3 },
  ]) {
    world.catalogue.games.push({ ...game, grades: ["easy", "hard"] });
    world.catalogue.deals[game.name] = { gaps: [1001, 1, 1], letters: "ehh" };
  }
  return world;
}

/**
 * Return the moves of three rows. Their order spells the gesture's number, so no two gestures are
 * alike.
 */
function nextGesture(world, isLast) {
  let number = world.gestures++;
  const moves = [0, 1, 2].flatMap(() => {
    const piles = [1, 2, 3, 4];
    const order = [4, 3, 2, 1].flatMap((left) => {
      const place = number % left;
      number = Math.floor(number / left);
      return piles.splice(place, 1);
    });
    return [...order.map((pile) => `${pile}-h`), "d"];
  });
  return isLast ? moves.slice(0, -1) : moves;
}

/** Make the next gesture of the game on a tab's table. */
export function playOn({ page: { game }, browser }) {
  const isLast = game.at === MOVES_IN_GESTURE * (GESTURES_TO_WIN - 1);
  game.play(game.ahead(nextGesture(browser.world, isLast)));
}
