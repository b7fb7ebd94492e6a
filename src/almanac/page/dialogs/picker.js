/** Entering real cards: which came up, and putting one right. */

/** @import {Entry, GameInfo, GameRecord} from "../types.js" */

import { enterCard } from "../api/engine.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { addressOf, go, goInstead } from "../shell/navigation.js";
import { button, buttonRow, cardChip } from "../shell/widgets.js";
import { keepRealGame, realGame } from "../store/real-games.js";
import { Outcome, openDialog } from "./dialog.js";

const SUITS = [..."SHCD"].map((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** @param {GameRecord} record */
const entered = ({ cards = [] }) => cards.filter((card) => card !== "...");

/** Every card has its own place, so that a thumb learns them. @param {string[]} offered @param {(card: string) => void} pick */
function grid(offered, pick) {
  const chip = (/** @type {string} */ card) =>
    offered.includes(card) ? cardChip(card, () => pick(card)) : h("span");
  return SUITS.map((cards) => h("div", { class: "picker" }, ...cards.map(chip)));
}

/** Begin a game with real cards, or go back to the last. @param {GameInfo} info */
export function openRealTable(info) {
  const kept = realGame(info.name);
  /** @param {GameRecord} record */
  const open = (record) => askCards(record, (dealt) => go(addressOf(dealt), { real: true }), false);
  const begin = () => open({ game: info.name, cards: ["..."], moves: [] });
  if (!kept) return begin();
  openDialog(
    "Real cards",
    h(
      "p",
      {},
      `A game with ${counted(entered(kept).length, "card")} entered is kept. A new one takes its place.`,
    ),
    buttonRow(
      button("New game", begin),
      button("Go on with it", () => open(kept), "primary"),
    ),
  );
}

/**
 * Ask for the cards of the opening, or else those of the next draw.
 * @param {GameRecord} record
 * @param {(record: GameRecord) => void} done
 * @param {boolean} isDrawing
 */
export function askCards(record, done, isDrawing) {
  const [question, choices, outcome] = [
    h("p", { role: "status" }),
    h("div", { class: "sheet" }),
    new Outcome(),
  ];
  /** Before each card that was entered here, to take it back. @type {GameRecord[]} */
  const before = [];
  const back = button("Take back the last card", () => ask(before.pop() ?? record), "small");
  const closed = openDialog("Which card came up?", question, choices, outcome.element, back);

  /** @param {GameRecord} from @param {string} [card] */
  const ask = (from, card) =>
    outcome.of(async () => {
      choices.inert = true;
      const entry = await enterCard({ ...from, card }).finally(() => (choices.inert = false));
      if (card) before.push(from);
      if (!closed.aborted) show(entry);
      return undefined;
    });

  /** @param {Entry} entry */
  function show({ record, is_dealt, places, left }) {
    if (entered(record).length) keepRealGame(record);
    if (is_dealt && !(isDrawing && places.length)) return done(record);
    question.textContent = `The card for ${places[0].replace(/^Waste/, "the waste")}`;
    back.hidden = !before.length;
    fill(choices, ...grid(left, (card) => ask(record, card)));
  }

  ask(record);
}

/** @param {GameRecord} record */
export function openCorrection(record) {
  const cards = entered(record).map((card, index) =>
    cardChip(card, () => correct(record, index + 1)),
  );
  openDialog(
    "Which card is wrong?",
    h("p", { class: "note" }, "The latest is first."),
    h("div", { class: "picker" }, ...cards.reverse()),
  );
}

/** @param {GameRecord} record @param {number} place */
async function correct(record, place) {
  const [outcome, { left }] = [new Outcome(), await enterCard(record)];
  /** @param {string} card */
  const pick = (card) =>
    outcome.of(async () => {
      const { record: right, dropped } = await enterCard({ ...record, card, place });
      goInstead(addressOf(right), { real: true });
      if (dropped.length)
        openDialog(
          "Put right",
          h(
            "p",
            {},
            `${counted(dropped.length, "move")} no longer fitted, and went: ${dropped.join(" ")}. Check the table against your cards.`,
          ),
        );
      return undefined;
    });
  const note = h(
    "p",
    { class: "note" },
    "If that card is entered elsewhere, the two change places.",
  );
  openDialog(
    "Which should it be?",
    ...grid([...left, ...entered(record)], pick),
    note,
    outcome.element,
  );
}
