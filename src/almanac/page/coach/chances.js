/**
 * The figures of a what-if: the chance of the table on show, beside that of the real turn and the
 * best.
 */

/** @import {Child} from "../lib/dom.js" */
/** @import {Trial} from "../play/trial.js" */
/** @import {GameInfo, Weight} from "../types.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { connection } from "../engine/connection.js";
import { getWeight } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { sentence } from "../lib/words.js";
import { waiting } from "../shell/waiting.js";
import { figures } from "../shell/widgets.js";
import { coachFamilyOf } from "./families.js";
import { isPlayedKnown } from "./turns.js";
import { aimName, formatChance } from "./verdicts.js";

/** Return what is said of each verdict, for a table on which every card is known. */
const verdictSentences = () => ({
  winnable: t("Every card is known, and this table can be won."),
  unwinnable: t("Every card is known, and this table cannot be won."),
  unknown: t("Every card is known. Whether this table can be won is not known."),
});

/**
 * The part of the what-if panel that asks the engine for the present table's chances, and shows
 * them.
 */
export class Chances {
  element = h("div", { class: "chances", role: "status" });
  #request = new AbortController();
  #info;
  #trial;
  #turns;

  /**
   * @param {GameInfo} info
   * @param {Trial} trial
   * @param {ReviewedTurn[]} turns Those of the real game.
   */
  constructor(info, trial, turns) {
    this.#info = info;
    this.#trial = trial;
    this.#turns = turns;
  }

  /** Drop any question to the engine, and remove the figures. */
  clear() {
    this.#request.abort();
    fill(this.element);
  }

  /**
   * Ask for the chances of the table on show, and show them. The last figures stay, marked as busy,
   * meanwhile.
   */
  async update() {
    const { position, isLost, record, closed } = this.#trial;
    this.#request.abort();
    if (position.isWon) return this.#show(t("That wins."));
    if (isLost) return this.#show(t("There is no way forward. You can still undo."));
    const request = new AbortController();
    const signal = AbortSignal.any([request.signal, closed]);
    const showAnyDelay = () => connection.delay && this.#show(waiting(t("Weighing the table…")));
    this.#request = request;
    this.element.ariaBusy = "true";
    connection.changed.listen(showAnyDelay, signal);
    showAnyDelay();
    const contents = await getWeight(record, signal).then(
      (weight) => this.#render(weight),
      ({ message }) => [sentence(message)],
    );
    if (!signal.aborted) this.#show(...contents);
    request.abort();
  }

  /**
   * Replace the element's contents, and mark it as no longer busy.
   * @param {Child[]} contents
   */
  #show(...contents) {
    fill(this.element, ...contents);
    this.element.ariaBusy = "false";
  }

  /**
   * Return the engine's answer as a verdict in words, or as figures. The figures include the chance
   * of the real turn that had seen as many cards, if that can be compared.
   * @param {Weight} weight
   */
  #render(weight) {
    if ("verdict" in weight) return [verdictSentences()[weight.verdict]];
    const { aim, best, chance, is_exact } = weight;
    const { real, position } = this.#trial;
    if (position.unseen === 1 && !is_exact) return [verdictSentences().unknown];
    const own = this.#turns.find(({ start }) => real.positionAt(start).unseen === position.unseen);
    const isComparable = own?.hasDraw && own.aim === aim && isPlayedKnown(own);
    return [
      h("p", { class: "aim" }, aimName(aim)),
      figures({
        [coachFamilyOf(this.#info).drawNowLabel()]: formatChance(chance, is_exact),
        ...(isComparable && { [t("Your real turn")]: formatChance(own.played, own.is_exact) }),
        [t("The best turn")]: formatChance(Math.max(best, chance), is_exact),
      }),
    ];
  }
}
