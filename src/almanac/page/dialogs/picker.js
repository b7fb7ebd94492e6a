/** Entering real cards: which came up, and putting one right. */

/** @import {Entry, GameInfo, GameRecord} from "../types.js" */

import { enterCard } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { cardName, counted } from "../lib/words.js";
import { addressOf, go, goInstead } from "../shell/navigation.js";
import { button, buttonRow, cardChip } from "../shell/widgets.js";
import { keepRealGame, realGame } from "../store/real-games.js";
import { closeDialog, Outcome, openDialog } from "./dialog.js";

const SUITS = [..."SHCD"].map((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** @type {Record<string, string>} */
const SETTING_UP = {
  cross:
    "Shuffle. Turn one card into a corner, where it sets the base, and then five into the cross.",
  aces: "Lay out the aces, shuffle the rest, and deal a row.",
};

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
  const open = (record) =>
    askCards(
      record,
      entered(record).length ? "" : SETTING_UP[info.family],
      ({ record, is_dealt }) => {
        if (entered(record).length) keepRealGame(record);
        if (is_dealt) go(addressOf(record), { real: true });
        return is_dealt;
      },
    );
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
 * Ask for one card after another.
 * @param {GameRecord} record
 * @param {string} first What to do at the real table before they come up, if anything.
 * @param {(entry: Entry) => boolean} take Is told of each, and says whether that is all.
 */
export function askCards(record, first, take) {
  const [question, choices, outcome] = [
    h("p", { role: "status" }),
    h("div", { class: "sheet" }),
    new Outcome(),
  ];
  /** Before each card that was entered here, to take it back. @type {GameRecord[]} */
  const before = [];
  const back = button("", () => before.length && ask(before.pop() ?? record), "small");
  const note = first ? h("p", { class: "note" }, first) : null;
  const closed = openDialog("Which card came up?", note, question, choices, outcome.element, back);

  /** @param {GameRecord} from @param {string} [card] */
  const ask = (from, card) =>
    outcome.of(async () => {
      choices.inert = true;
      const entry = await enterCard({ ...from, card }).finally(() => (choices.inert = false));
      if (card) before.push(from);
      if (!closed.aborted && !take(entry)) show(entry);
      return undefined;
    });

  /** @param {Entry} entry */
  function show({ record, places, left }) {
    const more = places.length > 1 ? `, and then ${places.length - 1} more` : "";
    question.textContent = `The card for ${places[0].replace(/^Waste/, "the waste")}${more}`;
    const last = before.length ? entered(record).at(-1) : undefined;
    back.textContent = `Take back the ${last ? cardName(last) : "last card"}`;
    back.ariaDisabled = String(!before.length);
    back.hidden = !before.length && places.length === 1;
    fill(choices, ...grid(left, (card) => ask(record, card)));
  }

  back.hidden = true;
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
function correct(record, place) {
  const [outcome, choices] = [new Outcome(), h("div", { class: "sheet" })];
  /** @param {string} card */
  const pick = (card) =>
    outcome.of(async () => {
      const { record: right, dropped } = await enterCard({ ...record, card, place });
      goInstead(addressOf(right), { real: true });
      if (dropped.length) tellOfDropped(dropped, record);
      return undefined;
    });
  const note = h(
    "p",
    { class: "note" },
    "If that card is entered elsewhere, the two change places.",
  );
  openDialog(
    `Not the ${cardName(entered(record)[place - 1])}, but…`,
    choices,
    note,
    outcome.element,
  );
  outcome.of(async () => {
    fill(choices, ...grid([...(await enterCard(record)).left, ...entered(record)], pick));
    return undefined;
  });
}

/** @param {string[]} moves @param {GameRecord} before */
function tellOfDropped(moves, before) {
  const takeBack = () => goInstead(addressOf(before), { real: true });
  const which = moves.length > 1 ? "These moves no longer fit" : "This move no longer fits";
  openDialog(
    `${counted(moves.length, "move")} taken out`,
    h("p", {}, `${which}: ${moves.join("; ")}.`),
    h("p", {}, "Check the table against your cards."),
    buttonRow(button("Take the fix back", takeBack), button("OK", closeDialog, "primary")),
  );
}
