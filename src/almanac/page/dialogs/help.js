/** How to play: the rules with their pictures, tips, and the controls. */

/** @import {Example, Rule} from "../guide/rules.js" */
/** @import {GameInfo, Setting} from "../types.js" */

import { cardPicture } from "../art/card.js";
import { icon } from "../art/sprites.js";
import { aboutGame } from "../guide/games.js";
import { GUIDES } from "../guide/rules.js";
import { h } from "../lib/dom.js";
import { cardName } from "../lib/words.js";
import { catalogue } from "../rules/catalogue.js";
import { addressOf, follow } from "../shell/navigation.js";
import { openDialog } from "./dialog.js";

const GESTURES =
  "Tap a card to send it home, or else to its best place. Drag it to choose the place yourself. Tap a foundation to pull in a card that fits, and the stock to deal.";

const KEYS = {
  Arrows: "Move between piles",
  Enter: "Play the card, or the run in hand",
  Space: "Pick up, or put down. Again on the same pile takes more of a run",
  Esc: "Put back, or close",
  D: "Draw a card, or deal a row",
  U: "Undo (also Ctrl+Z)",
  R: "Redo (also Ctrl+Y)",
  H: "Hint",
  P: "Play the hint",
  W: "Play the hint’s whole turn",
  F: "Finish, when only moves home remain",
  A: "Play all that fit, in the games with rows",
  S: "Spread the pile",
  T: "Have a screen reader tell the whole table",
  N: "New game",
  "?": "This help (also F1)",
};

/** @param {GameInfo} info @param {Setting} setting */
export function openHelp(info, setting) {
  const { aim, rules, table, tips } = GUIDES[info.family].explain(info, setting);
  const allTips = [aboutGame(info).tip ?? [], tips].flat();
  const keys = Object.entries(KEYS).flatMap(([key, does]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, does),
  ]);
  openDialog(
    info.title,
    h("p", { class: "aim" }, aim),
    ...rules.flatMap(ruleSection),
    ...Object.entries(table).flatMap(([title, text]) => ruleSection({ title, text })),
    h("h3", {}, "Tips"),
    h("ul", { class: "tips" }, ...allTips.map((tip) => h("li", {}, tip))),
    h("h3", {}, "Touch and mouse"),
    h("p", {}, GESTURES),
    h("h3", {}, "Keys"),
    h("dl", { class: "keys" }, ...keys),
    ...aboutSection(info),
  );
}

/** @param {GameInfo} info */
function aboutSection(info) {
  const { history, odds } = aboutGame(info);
  const kin = catalogue.games.filter(
    ({ family, name }) => family === info.family && name !== info.name,
  );
  const links = kin.map(({ name, title }) =>
    h("li", {}, h("a", { href: addressOf({ game: name }), onclick: follow }, title)),
  );
  const names =
    info.aliases.length > 0 &&
    `It is also called ${new Intl.ListFormat("en-GB").format(info.aliases)}. `;
  return [
    h("h3", {}, "About"),
    h("p", {}, names, history),
    odds && h("p", { class: "odds" }, odds),
    h("p", {}, "Related games:"),
    h("ul", { class: "tips" }, ...links),
  ];
}

/** @param {Rule} rule */
function ruleSection({ title, text, examples }) {
  const pictures = examples && h("div", { class: "examples" }, ...examples.map(picture));
  return [h("h3", {}, title), h("p", {}, text), pictures];
}

/** @param {Example} example */
function picture({ cards, to, on, allowed }) {
  const [moved, under] = [cards, on].map((list) => list.map(cardName).join(" with the "));
  const attributes = {
    class: `example ${allowed ? "allowed" : "refused"}`,
    role: "img",
    "aria-label": `The ${moved} ${allowed ? "goes" : "does not go"} on the ${under}`,
    "data-to": to,
  };
  const stack = (/** @type {string[]} */ list) =>
    h("span", {}, ...list.map((card) => cardPicture(card)));
  return h("div", attributes, stack(on), stack(cards), icon(allowed ? "check" : "close"));
}
