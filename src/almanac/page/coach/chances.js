/** The figures of a what-if: the chance of the table on show, beside that of the real turn and the best. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Trial} from "../play/trial.js" */
/** @import {Weight} from "../types.js" */
/** @import {ReviewedTurn} from "./turns.js" */

import { connection } from "../engine/connection.js";
import { getWeight } from "../engine/questions.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { sentence } from "../lib/words.js";
import { waiting } from "../shell/waiting.js";
import { figures } from "../shell/widgets.js";
import { aimName, odds } from "./verdicts.js";

const verdicts = () => ({
  winnable: t("Every card is known, and this table can be won."),
  unwinnable: t("Every card is known, and this table cannot be won."),
  unknown: t("Every card is known. Whether this table can be won is not known."),
});

export class Chances {
  element = h("div", { class: "chances", role: "status" });
  #asking = new AbortController();
  #trial;
  #turns;

  /** @param {Trial} trial @param {ReviewedTurn[]} turns */
  constructor(trial, turns) {
    this.#trial = trial;
    this.#turns = turns;
  }

  /** Drop any question, and forget the figures. */
  clear() {
    this.#asking.abort();
    fill(this.element);
  }

  /** Weigh the table on show. The last figures stay, marked as busy, until the new ones come. */
  async update() {
    const { position, isLost, record, closed } = this.#trial;
    this.#asking.abort();
    if (position.isWon) return this.#show(t("That wins."));
    if (isLost) return this.#show(t("There is no way forward. You can still undo."));
    const asking = new AbortController();
    const signal = AbortSignal.any([asking.signal, closed]);
    const tellDelay = () => connection.delay && this.#show(waiting(t("Weighing the table…")));
    this.#asking = asking;
    this.element.ariaBusy = "true";
    connection.changed.listen(tellDelay, signal);
    tellDelay();
    const parts = await getWeight(record, signal).then(
      (weight) => this.#partsOf(weight),
      ({ message }) => [sentence(message)],
    );
    if (!signal.aborted) this.#show(...parts);
    asking.abort();
  }

  /** @param {Child[]} parts */
  #show(...parts) {
    fill(this.element, ...parts);
    this.element.ariaBusy = "false";
  }

  /** The real turn is the one that had seen as many cards. @param {Weight} weight */
  #partsOf(weight) {
    if ("verdict" in weight) return [verdicts()[weight.verdict]];
    const { aim, best, chance, is_exact } = weight;
    const { real, position } = this.#trial;
    if (position.unseen === 1 && !is_exact) return [verdicts().unknown];
    const own = this.#turns.find(({ start }) => real.positionAt(start).unseen === position.unseen);
    const isComparable = own?.hasDraw && own.aim === aim;
    return [
      h("p", { class: "aim" }, aimName(aim)),
      figures({
        [t("If you draw now")]: odds(chance, is_exact),
        ...(isComparable && { [t("Your real turn")]: odds(own.played, own.is_exact) }),
        [t("The best turn")]: odds(Math.max(best, chance), is_exact),
      }),
    ];
  }
}
