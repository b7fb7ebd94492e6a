/** The rules that are shown beneath a game with house rules, in place of the standard game's. */

/** @import {GameInfo} from "../types.js" */

import { houseRulesNote, playStandardRules } from "../dialogs/house-rules.js";
import { byId, h } from "../lib/dom.js";
import { t, tn } from "../lib/language.js";
import { paragraph, sentence } from "../lib/words.js";
import { houseRulesLine } from "../shell/house-rules.js";
import { addressOfPage } from "../shell/navigation.js";
import { updatePageLinks } from "../shell/pages.js";
import { button } from "../shell/widgets.js";

/**
 * Add a game's own rules to the article, and have the links to other languages keep its house
 * rules, until `closed` aborts. The style sheet hides the standard game's rules, tips and odds.
 * @param {GameInfo} info
 * @param {AbortSignal} closed
 */
export function showHouseArticle(info, closed) {
  const article = byId("article");
  const element = h(
    "div",
    { class: "house-article", lang: document.documentElement.lang },
    h("h2", {}, t("How to play {game} with house rules", { game: info.heading })),
    h("p", {}, h("b", {}, sentence(houseRulesLine(info)))),
    article.querySelector(".layout")?.cloneNode(true),
    h("p", {}, layoutWords()),
    h("ul", {}, ...ruleParagraphs(info).map((words) => h("li", {}, words))),
    h("p", {}, houseRulesNote()),
    h(
      "p",
      {},
      button(t("Back to the standard rules"), () => playStandardRules(info)),
    ),
  );
  article.insertBefore(element, article.querySelector(":scope > .for-keys"));
  for (const link of document.querySelectorAll(".colophon a[hreflang]")) {
    link.setAttribute("href", addressOfPage(info.name, link.getAttribute("hreflang") ?? ""));
  }
  closed.addEventListener("abort", () => {
    element.remove();
    updatePageLinks();
  });
}

/** Return the paragraph that explains the layout and the aim of a game of the cross. */
const layoutWords = () =>
  t(
    "Five cards lie face up in a cross, and the four corners are the foundations. One card is dealt to Spring, and its rank is the base for this game. You win by bringing all 52 cards home to the corners.",
  );

/**
 * Return the rules of a game of the cross: a paragraph each on the corners, the cross, the spaces
 * and the stock.
 * @param {GameInfo} info
 */
function ruleParagraphs({ passes, wrap, spaces, runs }) {
  const corners = t(
    "The other three cards of the base rank open the other corners. Each corner climbs by one rank in its own suit, with the ace after the king.",
  );
  const cross = paragraph(
    t("In the cross, put a card on one that is a rank higher, in any suit."),
    wrap ? t("A king may go on an ace there.") : t("A king never goes on an ace there."),
    runs
      ? t("Any number of cards from the top of a pile may move together.")
      : t("Only the top card of a pile moves."),
  );
  const space =
    spaces === "any"
      ? t("An empty place in the cross is a space. It takes any card.")
      : t("An empty place in the cross is a space. It takes only the waste’s top card.");
  const stock = paragraph(
    t(
      "Turn a card from the stock onto the waste whenever you like. The waste’s top card may go home or to the cross.",
    ),
    passes === 1
      ? t("The stock turns once, with no redeal.")
      : tn(
          "When the stock is empty, a redeal turns the waste over, unshuffled, as the new stock. You have {count} redeal.",
          "When the stock is empty, a redeal turns the waste over, unshuffled, as the new stock. You have {count} redeals.",
          passes - 1,
        ),
  );
  return [corners, cross, space, stock];
}
