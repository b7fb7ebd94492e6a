"""The review's judged turns, trying again, the tutor, lessons, practice and whole-turn hints."""

import re
import time

from playwright.sync_api import expect

import almanac
from almanac.deals import practice
from almanac.rules import Record
from tests.browser.games import DEAL_617, ONE_TO_WIN, PLAIN, after, link, preferring, saved, then
from tests.browser.table import Gate, both_fronts

CARELESS = then(DEAL_617, "d d d d d")
"""Its fifth draw buries the 7♠, which fits home."""
TWO_SLIPS = Record.of("four-seasons", 111, "d d d d d")
"""Its second turn and its fifth are mistakes."""
LESSONS = [
    ["1", "3"],
    ["1", "3", "4"],
    ["stock", "w", "stock", "w"],
    None,
    ["2", "w"],
    ["stock", "w"],
]


def play(table, position, moves):
    for move in moves:
        table.shows(position)
        if move.is_draw:
            table.keys("d")
        else:
            table.drag(move.source, position.landing(move))
        position = position.play(move)


def exercise(table):
    return table.page.locator(".exercise")


def test_the_review_opens_with_what_mattered_and_does_not_wait_for_hindsight(visit):
    table = visit(link(CARELESS), size=(1280, 720))
    Gate(table, "review")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".summary")).to_have_text(
        re.compile(r"Score \d+ of 100\. The cards were")
    )
    expect(table.page.locator(".turns li")).to_have_count(5)
    table.page.locator(".key-turns").get_by_text("Turn 5").click()
    expect(table.page.locator(".caption")).to_contain_text(
        "You played: draw. Better: 7♠\ufe0e home, draw. It does not bury the 7 of spades."
    )
    table.shows(after(DEAL_617, "d d d d"))
    table.press("Show better")
    table.shows(after(DEAL_617, "d d d d w-h"))
    table.page.get_by_role("slider").fill("1")
    table.shows(after(DEAL_617, "d"))
    assert table.page.locator(".chart .slip").count() == 1
    table.keys("d", "Escape")
    table.shows(CARELESS.position())


def test_the_review_says_what_its_score_goes_by_and_keeps_its_controls_on_a_small_phone(visit):
    table = visit("/four-seasons", stored=saved(TWO_SLIPS), size=(360, 640))
    Gate(table, "review")
    table.press("Menu", "Review this game")
    expect(table.page.get_by_text("The score goes by what could be seen")).to_be_attached()
    expect(table.page.get_by_role("button", name="Play from here")).to_be_in_viewport(ratio=1)


@both_fronts
def test_each_mistake_can_be_tried_again_and_the_game_is_left_as_it_was(visit):
    table = visit("/four-seasons", stored=saved(TWO_SLIPS))
    table.press("Menu", "Review this game", "Try again")
    expect(exercise(table)).to_contain_text("Try again, 1 of 2")
    table.keys("u", "d")
    expect(exercise(table)).to_contain_text("Not yet: that turn costs")
    table.shows(TWO_SLIPS.opening().play("d"))
    table.tap("w")
    table.keys("d")
    table.press("Next")
    expect(exercise(table)).to_contain_text("2 of 2")
    table.keys("d")
    table.press("Show the answer")
    expect(exercise(table)).to_contain_text("does not bury the 3 of hearts")
    table.press("Leave")
    table.shows(TWO_SLIPS.position())
    assert table.ready().history() == ["Unfinished after 5 moves"]


def test_trying_again_starts_with_the_turn_on_show(visit):
    table = visit("/four-seasons", stored=saved(TWO_SLIPS))
    table.press("Menu", "Review this game")
    table.page.locator(".key-turns").get_by_text("Turn 5 cost").click()
    table.press("Try again")
    expect(exercise(table)).to_contain_text("1 of 2")
    table.shows(TWO_SLIPS.opening().play_all("d d d d"))


def test_a_review_from_the_history_leads_back_to_the_game_that_was_left(visit):
    table = visit("/four-seasons", stored=saved(CARELESS))
    table.open(link(PLAIN))
    table.press("Statistics", "Review")
    table.page.locator(".summary").wait_for()
    table.keys("Escape")
    table.press("Go back")
    table.shows(PLAIN.opening())


def test_the_tutor_speaks_before_a_costly_draw_and_counts_as_a_hint(visit):
    table = visit(link(DEAL_617), stored=preferring(tutor=True), before=lambda p: p.clock.install())
    table.page.clock.pause_at(time.time() + 600)  # The tutor gives up on a slow machine.
    table.keys(*"d" * 8)
    expect(table.message).to_contain_text("Tutor: this turn would cost")
    table.shows(after(DEAL_617, "d d d d"))
    table.press("Show me", "Play it", "Undo")
    table.keys("d")
    table.shows(CARELESS.position())
    assert '"hinted":true' in "".join(table.stored("attempt").values())


def test_the_lessons_lead_from_one_to_the_next_and_count_as_no_games(visit):
    table = visit("/")
    table.press("Learn", "1. The corners")
    for number, taps in enumerate(LESSONS, 1):
        expect(exercise(table)).to_contain_text(f"Lesson {number}")
        if taps:
            table.ready().tap(*taps)
        else:
            table.ready().drag("1", "4", depth=0)
        table.press("Next" if number < len(LESSONS) else "Done")
    expect(table.dialog.locator(".items").first.locator("path[d^='m5 12']")).to_have_count(6)
    assert table.stored("attempt") == {}


@both_fronts
def test_a_practice_position_refuses_the_natural_turn_and_takes_the_best(visit):
    problem = next(each for each in practice.positions() if each["idea"] == "leave")
    position = Record.of(practice.GAME, problem["deal"], problem["moves"]).position()
    table = visit("/", stored=preferring(automatic=False))
    table.press("Learn")
    table.dialog.get_by_text("Let it lie: 0 of").click()
    exercise(table).wait_for()
    play(table, position, map(almanac.Move.parse, problem["natural"].split()))
    table.page.get_by_text("Not yet").wait_for()
    table.press("Start again")
    play(table, position, almanac.hint(position, fair=True).moves)
    expect(exercise(table)).to_contain_text("Right")
    table.press("Menu", "Lessons and practice")
    expect(table.dialog).to_contain_text("Let it lie: 1 of")


def test_a_hint_shows_its_whole_turn_and_one_tap_plays_it_or_changes_its_kind(visit):
    record = then(DEAL_617, "d d d d")
    table = visit(link(record))
    table.press("Hint", "Don’t peek")
    expect(table.message).to_contain_text("Fair hint,")
    expect(table.page.locator(".turn p")).to_contain_text(
        "home, draw. It does not bury the 7 of spades."
    )
    table.press("Play the turn")
    table.shows(after(record, "w-h d"))
    table.keys("u")
    table.shows(record.position())


def test_a_rule_of_thumb_from_a_busy_solver_says_so_and_does_not_stick(visit):
    table = visit(link(PLAIN))
    hints = Gate(table, "hint")
    table.keys("h")
    busy = {
        "sure": False,
        "source": "rule-of-thumb",
        "verdict": "unknown",
        "chance": None,
        "busy": True,
    }
    hints.next().fulfill(json=busy | {"moves": ["1-h", "d"], "reasons": ["", ""]})
    expect(table.message).to_contain_text("as the solver had no room")
    hints.open()
    table.keys("h")
    expect(table.message).to_contain_text("sure to win")


def test_p_plays_only_a_hint_that_is_on_show(visit):
    table = visit(link(PLAIN))
    table.press("Hint")
    table.button("Play it").wait_for()
    table.tap("5")
    expect(table.message).to_contain_text("nowhere to go")
    table.keys("p", "d")
    table.shows(after(PLAIN, "d"))


def test_the_fair_player_can_be_watched_with_its_reasons(visit):
    table = visit(link(DEAL_617))
    table.press("Menu", "Watch the fair player", "Pause", "Step forward")
    expect(table.page.locator(".caption")).to_have_text(
        re.compile(r"Move \d of \d+\. .+\. It \w.+\.")
    )
    table.keys("Escape")
    table.shows(DEAL_617.opening())


def test_a_game_that_ends_gets_a_score_in_the_statistics_and_stays_unaided(visit):
    table = visit("/four-seasons", stored=saved(ONE_TO_WIN))
    table.keys("d")
    table.eventually(lambda: '"score":' in "".join(table.stored("attempt").values()), True)
    assert table.statistics()["Unaided"] == "1"
    table.press("Statistics")
    expect(table.dialog.get_by_role("img", name="Scores, oldest first")).to_be_visible()
