/** Entering real cards: which came up, and putting one right. */

/** @import {Game} from "../play/game.js" */
/** @import {Entry, GameInfo, GameRecord} from "../types.js" */

import { enterCard } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { cardName } from "../lib/words.js";
import { findGame } from "../rules/catalogue.js";
import { closeDialog, closeWith, Outcome, openDialog } from "../shell/dialog.js";
import { go } from "../shell/navigation.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button, buttonRow, cardChip, toolButton } from "../shell/widgets.js";
import { attemptsAt } from "../store/known.js";
import { resumableLines } from "../store/lines.js";
import { Sitting } from "../store/sitting.js";

const MOST_LISTED = 12;
const SUITS = [..."SHCD"].map((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** @returns {Record<string, string>} */
const settingUp = () => ({
  cross: t(
    "Shuffle. Turn one card into a corner, where it sets the base, and then five into the cross.",
  ),
  aces: t("Lay out the aces, shuffle the rest, and deal a row."),
});

/** @param {GameRecord} record */
const entered = ({ cards = [] }) => cards.filter((card) => card !== "...");

/** Every card has its own place, so that a thumb learns them. @param {string[]} offered @param {(card: string) => void} pick */
function grid(offered, pick) {
  const chip = (/** @type {string} */ card) =>
    offered.includes(card) ? cardChip(card, () => pick(card)) : h("span");
  return SUITS.map((cards) => h("div", { class: "picker" }, ...cards.map(chip)));
}

/** Begin a game with real cards, or go back to one. @param {GameInfo} info */
export function openRealTable(info) {
  const kept = attemptsAt({ game: info.name, real: true })
    .flatMap((attempt) => resumableLines(attempt.lines).map((line) => new Sitting(attempt, line)))
    .filter(({ record }) => entered(record).length)
    .sort((a, b) => b.line.order - a.line.order);
  const begin = () => layOut(info, Sitting.at({ game: info.name, real: true }));
  if (!kept.length) return begin();
  /** @param {Sitting} sitting */
  const nameOf = ({ record }) =>
    tn(
      "{count} card entered, from the {card}",
      "{count} cards entered, from the {card}",
      entered(record).length,
      { card: cardName(entered(record)[0]) },
    );
  const earlier = kept
    .slice(1, MOST_LISTED)
    .map((sitting) => toolButton("play", nameOf(sitting), () => layOut(info, sitting), "item"));
  openDialog(
    t("Real cards"),
    h(
      "p",
      {},
      t("Your last game: {game}. It is kept if you begin another.", { game: nameOf(kept[0]) }),
    ),
    buttonRow(
      button(t("New game"), begin),
      button(t("Go on with it"), () => layOut(info, kept[0]), "primary"),
    ),
    earlier.length > 0 && h("h3", {}, t("Earlier games")),
    h("div", { class: "items" }, ...earlier),
  );
}

/** Ask for whatever the opening still lacks, and then go to the table. @param {GameInfo} info @param {Sitting} sitting */
function layOut(info, sitting) {
  const known = entered(sitting.record).length;
  const first = known ? null : h("p", { class: "note" }, settingUp()[info.family]);
  askCards(
    sitting.record,
    first,
    ({ record, is_dealt }) => {
      sitting.enter(record.cards ?? []);
      if (is_dealt) go(addressOfGame(sitting), visitTo(sitting));
      return is_dealt;
    },
    known,
  );
}

/**
 * Ask for one card after another.
 * @param {GameRecord} record
 * @param {HTMLElement | null} first What to do at the real table before they come up, if anything.
 * @param {(entry: Entry) => boolean} take Is told of each, and says whether that is all.
 * @param {number} known How many of the cards that it asks for were entered earlier. They can be taken back too.
 */
export function askCards(record, first, take, known = 0) {
  const [question, choices, outcome] = [
    h("p", { role: "status" }),
    h("div", { class: "sheet" }),
    new Outcome(),
  ];
  /** The record before each card that was entered, to take it back. @type {GameRecord[]} */
  const before = Array.from({ length: known }, (_, index) => ({
    ...record,
    cards: [...entered(record).slice(0, index - known), "..."],
  }));
  const back = button("", () => before.length && ask(before.pop() ?? record), "small");
  const closed = openDialog(
    t("Which card came up?"),
    first,
    question,
    choices,
    outcome.element,
    back,
  );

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
  function show({ record, places, left, is_dealt }) {
    const [place, isForWaste] = [places[0], is_dealt && findGame(record.game)?.family === "cross"];
    question.textContent = isForWaste
      ? t("The card for the waste")
      : places.length > 1
        ? tn(
            "The card for {place}, and then {count} more",
            "The card for {place}, and then {count} more",
            places.length - 1,
            { place },
          )
        : t("The card for {place}", { place });
    const last = before.length ? entered(record).at(-1) : undefined;
    back.textContent = last
      ? t("Take back the {card}", { card: cardName(last) })
      : t("Take back the last card");
    back.ariaDisabled = String(!before.length);
    back.hidden = !before.length && places.length === 1;
    fill(choices, ...grid(left, (card) => ask(record, card)));
  }

  back.hidden = true;
  ask(record);
}

/** @param {Game} game */
export function openCorrection(game) {
  const cards = entered(game.record).map((card, index) =>
    cardChip(card, () => correct(game, index + 1)),
  );
  openDialog(
    t("Which card is wrong?"),
    h("p", { class: "note" }, t("The latest is first.")),
    h("div", { class: "picker" }, ...cards.reverse()),
  );
  closeWith(game.closed);
}

/** @param {Game} game @param {number} place */
function correct(game, place) {
  const { record } = game;
  const [outcome, choices] = [new Outcome(), h("div", { class: "sheet" })];
  /** @param {string} card */
  const pick = (card) =>
    outcome.of(async () => {
      const { record: right, dropped } = await enterCard({ ...record, card, place });
      game.correct(right);
      if (dropped.length) tellOfDropped(dropped, () => game.correct(record));
      return undefined;
    });
  const note = h(
    "p",
    { class: "note" },
    t("If that card is entered elsewhere, the two change places."),
  );
  openDialog(
    t("Not the {card}, but…", { card: cardName(entered(record)[place - 1]) }),
    choices,
    note,
    outcome.element,
  );
  closeWith(game.closed);
  outcome.of(async () => {
    fill(choices, ...grid([...(await enterCard(record)).left, ...entered(record)], pick));
    return undefined;
  });
}

/** @param {string[]} moves @param {() => void} takeBack */
function tellOfDropped(moves, takeBack) {
  openDialog(
    tn("{count} move taken out", "{count} moves taken out", moves.length),
    h(
      "p",
      {},
      tn(
        "This move no longer fits: {moves}.",
        "These moves no longer fit: {moves}.",
        moves.length,
        { moves: moves.join("; ") },
      ),
    ),
    h("p", {}, t("Check the table against your cards.")),
    buttonRow(button(t("Take the fix back"), takeBack), button(t("OK"), closeDialog, "primary")),
  );
}
