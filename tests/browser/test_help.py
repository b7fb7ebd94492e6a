"""The help's pictures are played through the rules."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from almanac.rules import GAMES, Card, Move, deal
from tests.servers import ROOT

_EXAMPLES = """(examples) => examples.map((example) => {
    const [on, cards] = [...example.querySelectorAll(":scope > span")]
        .map((stack) => [...stack.children].map((card) => card.dataset.face));
    return {on, cards, to: example.dataset.to, allowed: example.matches(".allowed")};
})"""


def is_legal(game, on, cards, to):
    on, cards = (tuple(map(Card.parse, faces)) for faces in (on, cards))
    start = deal(game, 1)
    piles = (cards, on, *start.piles[2:])
    if to == "pile":
        return not replace(start, piles=piles).refusal(Move("1", "2", len(cards)))
    foundations = (on, *[()] * (len(start.foundations) - 1))
    return not replace(start, piles=piles, foundations=foundations).refusal("1-h")


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_help_agrees_with_the_rules(visit, game):
    table = visit(f"/{game}/1")
    table.press("How to play")
    examples = table.dialog.locator(".example").evaluate_all(_EXAMPLES)
    assert {example["allowed"] for example in examples} == {True, False}
    for example in examples:
        assert example.pop("allowed") == is_legal(game, **example), example
    redeals = f"redeal, {game.passes - 1} times" if game.passes > 1 else "There is no redeal"
    expect(table.dialog).to_contain_text(redeals)


def test_each_games_figures_are_the_docs_own_and_its_kin_are_linked(visit):
    docs = (ROOT / "docs" / "odds.md").read_text("utf-8")
    table = visit("/")
    for game in GAMES:
        table.open(f"/{game}/1").press("How to play")
        rows = "".join(line for line in docs.splitlines() if line.startswith(f"| {game.title} |"))
        figures = re.findall(r"[\d.]+%", table.dialog.locator(".odds").inner_text())
        assert figures
        assert [figure for figure in figures if f" {figure}" not in rows] == []
        kin = [other.title for other in GAMES if other.family == game.family and other != game]
        expect(table.dialog.get_by_role("link")).to_have_text(kin)
