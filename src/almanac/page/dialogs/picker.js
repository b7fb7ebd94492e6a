/** The dialogs for playing with real cards: entering each as it comes up, and correcting one. */

/** @import {Game} from "../play/game.js" */
/** @import {Entry, GameInfo, GameRecord} from "../types.js" */

import { enterCard } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { cardName } from "../lib/words.js";
import { findGame } from "../rules/catalogue.js";
import { closeDialog, closeDialogOn, openDialog, StatusLine } from "../shell/dialog.js";
import { go } from "../shell/navigation.js";
import { addressOfGame, visitTo } from "../shell/visits.js";
import { button, buttonRow, cardChip, toolButton } from "../shell/widgets.js";
import { attemptsAt } from "../store/known.js";
import { resumableLines } from "../store/lines.js";
import { Sitting } from "../store/sitting.js";
import { FAMILIES, promptFor } from "./families.js";

const MOST_LISTED = 12;
const SUITS = [..."SHCD"].map((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/**
 * Return the cards that have been entered in a record.
 * @param {GameRecord} record
 */
const enteredCards = ({ cards = [] }) => cards.filter((card) => card !== "...");

/**
 * Return a grid of buttons for the offered cards, a suit at a time. Every card has a fixed place,
 * so that a thumb learns them.
 * @param {string[]} offered
 * @param {(card: string) => void} pick
 */
function cardGrid(offered, pick) {
  const chip = (/** @type {string} */ card) =>
    offered.includes(card) ? cardChip(card, () => pick(card)) : h("span");
  return SUITS.map((cards) => h("div", { class: "picker" }, ...cards.map(chip)));
}

/**
 * Begin a game with real cards. If earlier ones are stored, first ask whether to go on with one.
 * @param {GameInfo} info
 */
export function openRealTable(info) {
  const kept = attemptsAt({ game: info.name, real: true })
    .flatMap((attempt) => resumableLines(attempt.lines).map((line) => new Sitting(attempt, line)))
    .filter(({ record }) => enteredCards(record).length)
    .sort((a, b) => b.line.order - a.line.order);
  const begin = () => askOpeningCards(info, Sitting.at({ game: info.name, real: true }));
  if (!kept.length) return begin();
  /** @param {Sitting} sitting */
  const nameOf = ({ record }) =>
    tn(
      "{count} card entered, from the {card}",
      "{count} cards entered, from the {card}",
      enteredCards(record).length,
      { card: cardName(enteredCards(record)[0]) },
    );
  const earlier = kept
    .slice(1, MOST_LISTED)
    .map((sitting) =>
      toolButton("play", nameOf(sitting), () => askOpeningCards(info, sitting), "item"),
    );
  openDialog(
    t("Real cards"),
    h(
      "p",
      {},
      t("Your last game: {game}. It is kept if you begin another.", { game: nameOf(kept[0]) }),
    ),
    buttonRow(
      button(t("New game"), begin),
      button(t("Go on with it"), () => askOpeningCards(info, kept[0]), "primary"),
    ),
    earlier.length > 0 && h("h3", {}, t("Earlier games")),
    h("div", { class: "items" }, ...earlier),
  );
}

/**
 * Ask for the cards that the opening layout still lacks, and then go to the table.
 * @param {GameInfo} info
 * @param {Sitting} sitting
 */
function askOpeningCards(info, sitting) {
  const known = enteredCards(sitting.record).length;
  const first = known ? null : h("p", { class: "note" }, FAMILIES[info.family].settingUp());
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
 * Open the dialog that asks which card came up, for one card after another.
 * @param {GameRecord} record
 * @param {HTMLElement | null} first What to do at the real table before they come up, if anything.
 * @param {(entry: Entry) => boolean} take Called with each entry. It returns true once no more
 *   cards are wanted.
 * @param {number} known How many of the cards that it asks for were entered earlier. They can be
 *   taken back too.
 */
export function askCards(record, first, take, known = 0) {
  const question = h("p", { role: "status" });
  const choices = h("div", { class: "sheet" });
  const status = new StatusLine();
  /**
   * The record before each card that was entered, to take it back.
   * @type {GameRecord[]}
   */
  const before = Array.from({ length: known }, (_, index) => ({
    ...record,
    cards: [...enteredCards(record).slice(0, index - known), "..."],
  }));
  const takeBack = () => {
    const earlier = before.pop();
    if (earlier) ask(earlier);
  };
  const back = button("", takeBack, "small");
  const closed = openDialog(
    t("Which card came up?"),
    first,
    question,
    choices,
    status.element,
    back,
  );

  /**
   * Enter a card in a record, or with no card only learn which is next, and show the next question.
   * @param {GameRecord} from
   * @param {string} [card]
   */
  const ask = (from, card) =>
    status.run(async () => {
      choices.inert = true;
      const entry = await enterCard({ ...from, card }).finally(() => {
        choices.inert = false;
      });
      if (card) before.push(from);
      if (!closed.aborted && !take(entry)) show(entry);
    });

  /**
   * Show the question for the next card, and the cards that it can be.
   * @param {Entry} entry
   */
  function show({ record, places, left, is_dealt }) {
    const { family } = /** @type {GameInfo} */ (findGame(record.game));
    question.textContent = is_dealt ? FAMILIES[family].drawPrompt(places) : promptFor(places);
    const last = before.length ? enteredCards(record).at(-1) : undefined;
    back.textContent = last
      ? t("Take back the {card}", { card: cardName(last) })
      : t("Take back the last card");
    back.ariaDisabled = String(!before.length);
    back.hidden = !before.length && places.length === 1;
    fill(choices, ...cardGrid(left, (card) => ask(record, card)));
  }

  back.hidden = true;
  ask(record);
}

/**
 * Open the dialog that asks which of the entered cards is wrong.
 * @param {Game} game
 */
export function openCorrection(game) {
  const cards = enteredCards(game.record).map((card, index) =>
    cardChip(card, () => askReplacement(game, index + 1)),
  );
  openDialog(
    t("Which card is wrong?"),
    h("p", { class: "note" }, t("The latest is first.")),
    h("div", { class: "picker" }, ...cards.reverse()),
  );
  closeDialogOn(game.closed);
}

/**
 * Ask which card belongs at a place of the deck, counted from 1, and correct the game with it.
 * @param {Game} game
 * @param {number} place
 */
function askReplacement(game, place) {
  const { record } = game;
  const status = new StatusLine();
  const choices = h("div", { class: "sheet" });
  /** @param {string} card */
  const pick = (card) =>
    status.run(async () => {
      const { record: right, dropped } = await enterCard({ ...record, card, place });
      game.correct(right);
      if (dropped.length) showDroppedMoves(dropped, () => game.correct(record));
    });
  const note = h(
    "p",
    { class: "note" },
    t("If that card is entered elsewhere, the two change places."),
  );
  openDialog(
    t("Not the {card}, but…", { card: cardName(enteredCards(record)[place - 1]) }),
    choices,
    note,
    status.element,
  );
  closeDialogOn(game.closed);
  status.run(async () => {
    const { left } = await enterCard(record);
    fill(choices, ...cardGrid([...left, ...enteredCards(record)], pick));
  });
}

/**
 * Open the dialog that lists the moves which a correction has made illegal, and offers to undo it.
 * @param {string[]} moves
 * @param {() => void} takeBack
 */
function showDroppedMoves(moves, takeBack) {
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
