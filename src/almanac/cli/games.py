"""The command that lists the games and their house rules: `almanac games`."""

from dataclasses import asdict

from almanac.cli import options
from almanac.cli.output import print_json, print_table
from almanac.rules import GAMES, Game
from almanac.rules.house_rules import HOUSE_RULES


def games(as_json: options.AsJson = False) -> None:
    """List the games, and the house rules that may follow their names."""
    if as_json:
        print_json([asdict(game) | {"house_rules": _house_rules(game)} for game in GAMES])
        return
    print_table(
        ("Name", "Title", "Family", "Decks", "Piles", "Passes"),
        [
            (game.name, game.title, game.family, game.decks, game.piles, game.passes)
            for game in GAMES
        ],
    )
    print("\nHouse rules may follow a name, each after a comma: four-seasons,passes=2,wrap=no\n")
    print_table(
        ("Family", "Key", "Values"),
        [
            (family, key, ", ".join(values))
            for family, rules in HOUSE_RULES.items()
            for key, values in rules.items()
        ],
    )


def _house_rules(game: Game) -> dict[str, list[str]]:
    """Return each key that may follow the game's name, with its values."""
    return {key: list(values) for key, values in HOUSE_RULES[game.family].items()}
