"""Handing an opening of the cross games to Solvitaire, the general solver of Blake and Gent."""

import json
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from almanac.rules import Card, Game, Position
from almanac.rules.families.cross import CrossPosition


def solve(binary: str, position: Position, seconds: int) -> tuple[str, float, int]:
    """Run Solvitaire in its "smart" mode, and return its verdict, its seconds and its states."""
    if not isinstance(position, CrossPosition) or position.game.has_house_rules:
        raise SystemExit("Solvitaire is given only the two named games of the cross.")
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "rules.json")
        layout = Path(folder, "deal.json")
        rules.write_text(json.dumps(_rules(position.game)))
        layout.write_text(json.dumps(_layout(position)))
        options = ["--classify", f"--timeout={1000 * seconds}", "--streamliners=smart-solvability"]
        command = [binary, "--custom-rules", str(rules), *options, str(layout)]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # Two tries of eleven fields each, of which the second may be blank, and then the verdict.
    *fields, verdict = (field.strip() for field in report.splitlines()[-1].split(",")[1:])
    milliseconds, states = (int(fields[n]) + int(fields[n + 11] or 0) for n in (1, 2))
    return "winnable" if verdict == "solved" else "unknown", milliseconds / 1000, states


def _rules(game: Game) -> dict[str, object]:
    """Return a cross game's rules in Solvitaire's format."""
    return {
        "tableau piles": {"count": game.piles, "move built group": "yes" if game.runs else "no"},
        "foundations": {"initial cards": "one", "base card": "random"},
        "stock": {"size": 46},
    }


def _layout(position: Position) -> dict[str, object]:
    """Return an opening position in Solvitaire's format."""
    return {
        "tableau piles": [_cards(pile) for pile in position.piles],
        "foundations": _cards(position.foundations[0]),
        "stock": _cards(reversed(position.stock)),
    }


def _cards(cards: Iterable[Card]) -> list[str]:
    """Return the cards as Solvitaire writes them."""
    return [str(card).replace("T", "10") for card in cards]
