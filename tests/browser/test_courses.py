"""Each game's lessons and practice."""

import re

import pytest
from playwright.sync_api import expect

from almanac.deals import practice
from almanac.rules import Record
from almanac.rules.record import parse_moves
from tests.browser.games import preferring

pytestmark = pytest.mark.usefixtures("unpainted")


def ticked_lessons(table):
    """Locate the lessons that the open dialog marks as solved."""
    return table.dialog.locator(".items").first.locator("[aria-description=Solved]")


def test_lessons_mark_slips_and_success_lead_on_and_count_as_no_games(visit):
    table = visit("/")
    table.press("Learn")
    table.dialog.get_by_role("tab", name="Leap Year").click()
    table.press("3. Hold back a court card")
    expect(table.exercise).to_contain_text("Lesson 3")
    table.ready().tap("3")
    expect(table.exercise).to_contain_text("Undo, or start again.")
    table.press("Start again")
    table.ready().click_piles("stock", "4")
    expect(table.exercise).to_contain_text("Well done.")
    table.press("Next")
    expect(table.exercise).to_contain_text("Lesson 4")
    table.ready().click_piles("2", "2", "3")
    expect(table.exercise).to_contain_text("Well done.")
    table.press("Done")
    expect(ticked_lessons(table)).to_have_count(2)
    assert table.stored("attempt") == {}


def test_a_lesson_turns_on_the_plaques_marks_and_a_setting_turns_them_off(visit):
    table = visit("/four-seasons/617")
    soon = table.page.locator(".plaque .soon")
    expect(soon).to_have_count(0)
    table.press("Menu", "Lessons and practice", "6. Learn the order")
    expect(soon).to_have_text(["7", "8", "9", "10", "J", "Q", "K"])
    table.change_setting("Mark the ranks wanted soon")
    expect(soon).to_have_count(0)


def test_a_game_with_no_course_leads_to_the_nearest(visit):
    table = visit("/acquaintance/1")
    table.press("Menu", "Lessons and practice")
    expect(table.dialog.get_by_role("heading", level=2)).to_have_text("Learn Quadrennial")


def open_first_unsolved(visit, game, solved=()):
    """Open a game's first unsolved practice position. Return the table and all the problems."""
    problems = practice.positions(game)
    table = visit(f"/{game}/1", stored=preferring(automatic=False, solved=[*solved]))
    table.open_practice(problems[0]["idea"])
    return table, problems


def position_of(game, problem):
    """Return the position at which a practice problem starts."""
    return Record.of(game, problem["deal"], problem["moves"]).position()


def test_practice_says_why_a_turn_is_wrong_or_right_and_ticks_it(visit):
    table, (problem, *_) = open_first_unsolved(visit, "quadrennial")
    table.keys("h")
    expect(table.message).to_contain_text("no hints here")
    table.play(parse_moves(problem["trap"]))
    expect(table.exercise).to_contain_text(re.compile(r"Not yet: there is a better turn\. \w"))
    table.press("Start again")
    table.play(parse_moves(problem["answer"]))
    expect(table.exercise).to_contain_text("That is a good turn.")
    table.keys("d")
    table.shows(position_of("quadrennial", problem).play_all(problem["answer"]))
    expect(table.exercise).not_to_contain_text("That is a good turn.")
    table.press("Menu", "Lessons and practice")
    expect(table.dialog).to_contain_text(": 1 of")


def test_an_answer_that_was_seen_is_not_ticked_and_next_skips_what_is_solved(visit):
    second = practice.positions()[1]["deal"]
    table, problems = open_first_unsolved(
        visit, practice.GAME, [f"practice-{second}", "practice-7"]
    )
    expect(table.spoken).to_contain_text("Practice: Save it or let it lie. Make the moves")
    table.play(parse_moves(problems[0]["trap"]))
    table.button("Start again").focus()
    table.button("Show the answer").press("Enter")
    expect(table.exercise.locator("p")).to_be_focused()
    expect(table.exercise).to_contain_text(re.compile(r"The answer: .+\."))
    table.button("Start again").press("Enter")
    expect(table.button("Start again")).to_be_focused()
    table.reload()
    table.exercise.wait_for()
    table.play(parse_moves(problems[0]["answer"]))
    expect(table.exercise).to_contain_text("You saw the answer, so it is not ticked")
    table.press("Next")
    table.shows(position_of(practice.GAME, problems[2]))
    table.ready().press("Menu", "Lessons and practice")
    expect(table.dialog).to_contain_text("In all, you have solved 2 positions.")


def mark_of_trap(client, problem):
    """Return the server's verdict on the tempting wrong answer to a problem."""
    answer, trap = problem["answer"].split(), problem["trap"].split()
    record = {"game": practice.GAME, "deal": problem["deal"], "moves": problem["moves"].split()}
    task = {"answer": answer, "trap": trap, "tried": trap}
    return client.post("/api/v1/exercise", json=record | task).json()


def test_a_wrong_answer_is_told_of_its_own_table_and_can_be_compared_with_the_right(visit, client):
    problems = practice.positions()
    marks = ((n, mark_of_trap(client, problem)) for n, problem in enumerate(problems))
    index, mark = next((n, mark) for n, mark in marks if mark["why_cards"])
    earlier = [f"practice-{problem['deal']}" for problem in problems[:index]]
    table, _ = open_first_unsolved(visit, practice.GAME, earlier)
    start = position_of(practice.GAME, problems[index])
    answer, trap = problems[index]["answer"].split(), problems[index]["trap"].split()
    table.shows(start)
    table.play(parse_moves(trap))
    expect(table.exercise).to_contain_text(mark["why"])
    expect(table.page.locator(".named")).to_have_count(len(mark["why_cards"]))
    table.press("Show the answer", "Compare")
    table.shows(start.play_all(parse_moves(answer[:-1])))
    table.page.get_by_role("button", name=re.compile(r"Your table \d+% to win")).click()
    table.shows(start.play_all(parse_moves(trap[:-1])))
    table.keys("Escape")
    table.shows(start)
    expect(table.page.locator(".named")).to_have_count(0)


def test_praise_is_withdrawn_with_its_table_and_another_table_is_judged_afresh(visit):
    table, (problem, *_) = open_first_unsolved(visit, practice.GAME)
    table.play(parse_moves(problem["answer"]))
    expect(table.exercise).to_contain_text("That is a good turn.")
    table.press("Why?")
    table.shows(position_of(practice.GAME, problem).play_all(parse_moves(problem["trap"])[:-1]))
    expect(table.page.locator(".table-switch")).to_contain_text("Worse table")
    table.keys("Escape", *"u" * len(problem["answer"].split()))
    table.play(parse_moves(problem["trap"]))
    expect(table.exercise).to_contain_text("Not yet")
