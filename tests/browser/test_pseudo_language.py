"""Every screen on a small phone, in a language with long words: none is English, or cut off."""

from contextlib import closing

import pytest

from almanac.rules import Record
from tests.browser import bundled, games
from tests.browser.games import DEAL_617, link, preferring, saved, then
from tests.browser.profiles import ProfilePool
from tests.browser.pseudo import CODE, pseudo, write_language
from tests.browser.reviews import hold_back_searches
from tests.servers import serving

pytestmark = pytest.mark.usefixtures("unpainted")

# Returns the English and the cut-off text on the screen. An article that was faultless is skipped.
_FAULTS = """() => {
    const within = document.querySelector("dialog[open]") ?? document.body;
    const faults = [];
    const check = (words, element) => {
        const isOwn = !element.closest("[translate=no], [lang]:not([lang=el], [lang=''])");
        const rest = words.replace(/Almanac|\\b[2-9TJQKA][CSHD]\\b/g, "");
        if (isOwn && /[A-Za-z]{2}/.test(rest)) faults.push(`English: ${words}`);
    };
    for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder"])
        for (const each of within.querySelectorAll(`[${name}]`))
            check(each.getAttribute(name), each);
    check(document.title, document.body);
    const article = within.querySelector("#article");
    const articleState = article && `${article.offsetHeight} ${article.textContent}`;
    const skipped = articleState === window.faultlessArticle ? article : null;
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const {data, parentElement} = texts.currentNode;
        if (!data.trim() || skipped?.contains(parentElement)) continue;
        if (parentElement.closest("noscript, textarea, #missing")) continue;
        check(data, parentElement);
        const isShown = parentElement.checkVisibility({visibilityProperty: true});
        if (!isShown || parentElement.closest(".unseen, option")) continue;
        const range = new Range();
        range.selectNode(texts.currentNode);
        const box = range.getBoundingClientRect();
        const slack = box.height / range.getClientRects().length / 4;
        let isCut = box.left < -1 || box.right > innerWidth + 1;
        let scrolls = false;
        for (let outer = parentElement; outer !== document.body; outer = outer.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(outer);
            const edge = outer.getBoundingClientRect();
            const holds = outer.matches("button, label, td, th, .first, .slot, .plaque");
            if (edge.width <= 1) { isCut = false; break; }
            scrolls ||= overflowY === "auto" && !outer.matches(".message");
            if (holds || overflowX !== "visible")
                isCut ||= box.left < edge.left - 1 || box.right > edge.right + 1;
            if (!scrolls && (holds || overflowY !== "visible"))
                isCut ||= box.top < edge.top - slack || box.bottom > edge.bottom + slack;
        }
        if (isCut) faults.push(`cut off: ${data}`);
    }
    if (article && !faults.length) window.faultlessArticle = articleState;
    return faults;
}"""


@pytest.fixture(scope="module")
def quick_server(tmp_path_factory):
    """In place of the usual one, the address of a server that also speaks the pseudo-language."""
    folder = tmp_path_factory.mktemp("pseudo")
    settings = bundled.copy_page(folder / "page") | write_language(folder / "languages")
    with serving(command=bundled.COMMAND, env=settings) as running:
        yield running.url


@pytest.fixture(scope="module")
def profile_pool(browser, quick_server):
    """The profiles that this server's tests share."""
    with closing(ProfilePool(browser, f"{quick_server}/healthz")) as pool:
        yield pool


class Walk:
    """Goes from screen to screen, and checks each for English and for text that is cut off.

    Buttons and words are named in English. Every method returns the walk.
    """

    def __init__(self, visit):
        self.visit = visit

    def open(self, address, stored=None):
        self.table = self.visit(address, size=(360, 640), locale=CODE, stored=stored)
        return self.check()

    def check(self, awaited=None):
        """Wait for an element, if a selector is given, and then check the screen."""
        if awaited:
            self.table.page.locator(awaited).first.wait_for()
        # The table may be about to be laid out again.
        self.table.eventually(lambda: self.table.page.evaluate(_FAULTS), [])
        return self

    def press(self, *names):
        for name in names:
            self.table.press(pseudo(name))
            self.check()
        return self

    def click(self, selector):
        self.table.page.locator(selector).first.click()
        return self.check()

    def keys(self, *keys):
        self.table.keys(*keys)
        return self.check()

    def visit_tabs(self):
        """Check each tab of the open dialog, and then close it."""
        for tab in self.table.dialog.get_by_role("tab").all():
            tab.click()
            self.check()
        return self.keys("Escape")

    def read(self, words):
        """Wait for these words, and then check the screen."""
        self.table.page.get_by_text(pseudo(words)).first.wait_for()
        return self.check()


@pytest.fixture
def walk(visit):
    return Walk(visit)


def test_the_walk_notices_english_and_what_is_cut_off(walk):
    table = walk.open("/four-seasons/617").table
    table.button(pseudo("Hint")).evaluate("(button) => button.append('Hint'.repeat(19))")
    faults = table.page.evaluate(_FAULTS)
    assert [how for how in ("English", "cut off") if f"{how}: {'Hint' * 19}" not in faults] == []


def test_home_and_its_dialogs(walk):
    walk.open("/", saved(then(DEAL_617, "d d"))).press("Settings").visit_tabs().press(
        "Learn"
    ).visit_tabs()
    walk.press("Statistics").keys("Escape").check("#article h2")
    walk.open("/404").table.page.goto(walk.table.url_of(f"/{CODE}/how-to-win"))
    walk.check("#article h1")


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883", "quadrennial"])
def test_a_table_with_its_advice_and_article(walk, game):
    walk.open(f"/{game}/617", preferring(liveStatus=True)).keys("d", "t", "u")
    walk.press("Hint").check(".basis").click(".basis").check("[role=dialog], dialog[open] li")
    walk.press("Get a fair hint").read("Fair hint").keys("p", "?").check("#article h2")


def test_the_menu_and_new_games(walk):
    walk.open("/four-seasons/617").keys("d").table.drag("1", "2")
    for item in ("Daily deals", "Statistics", "Cards not yet seen", "Share or save this game"):
        walk.press("Menu", item).keys("Escape")
    walk.press("New", "Your own deck, or a record").table.dialog.locator("textarea").fill("7H 0H")
    walk.press("Play").check(".failed").keys("Escape").press("New", "Restart this deal")
    walk.press("Menu", "Daily deals", "Play today’s deal").read("Daily deal,")


def test_house_rules(walk):
    walk.open("/four-seasons,passes=3,wrap=no,spaces=waste/617").keys("d")
    walk.press("New", "House rules").keys("Escape").press("Menu", "Statistics").keys("Escape")
    walk.keys("?").check("#article h2:visible")


def test_the_review_and_the_tutor(walk):
    walk.open(link(then(DEAL_617, "d d d d")), preferring(tutor=True)).keys("d").read("Tutor:")
    hold_back_searches(walk.table)
    walk.keys("d").press("Menu", "Review this game").check(".summary").press("Try again")
    walk.check(".figures").keys("d").read("Not yet").press("Show me", "Back to the review")
    walk.press("Back to the game")


def test_a_reviews_hindsight(walk):
    walk.open(link(games.stacked("auld-lang-syne", "", "d " * 11))).press("Review")
    walk.check(".fair-play")


def test_watching_a_game_played(walk):
    walk.open(link(games.FIVE_TO_FINISH)).press("Menu", "Watch it played", "Watch the fair player")
    walk.check(".transport")


def test_lessons_and_practice(walk):
    walk.open("/leap-year/1").press("Menu", "Lessons and practice").click(".items button")
    walk.check(".exercise").keys("d", "d").read("Undo, or start again.")
    walk.open("/four-seasons/1").press("Menu", "Lessons and practice", "Today’s position")
    walk.check(".exercise").keys("d").check(".exercise p").press("Start again")


def test_endings(walk):
    walk.open("/four-seasons", saved(games.ONE_TO_WIN)).keys("d").read("You won")
    walk.open("/four-seasons", saved(games.STUCK)).keys("d").check(".ending")
    walk.open(link(Record.of("auld-lang-syne", 1, "d " * 11))).press("Play all that fit")


def test_real_cards(walk):
    walk.open("/four-seasons/617").press("New", "Real cards, with advice")
    for _ in range(6):
        walk.click("dialog button.chip:enabled")
    walk.check(".basis").press("Fix a card").click("dialog button.chip").click("dialog button.chip")
