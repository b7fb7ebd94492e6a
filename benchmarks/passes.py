"""Count the passes in which hints win the games with redeals, and work out each game's par.

    python -m benchmarks.passes [--games GAME ...] [--hints fair look-ahead] [--deals 2400]

Par is the number of passes within which the fair player wins nine deals in ten.
"""

import argparse
import time
from collections.abc import Callable

import almanac
from almanac.players import play_out
from almanac.rules import GAMES, Game, Position, find_game

PAR_SHARE = 0.9


def with_fair_hints(position: Position) -> Position:
    """Return the position in which following fair hints ends."""
    return play_out(position, "fair")[1]


def with_look_ahead_hints(position: Position) -> Position:
    """Return the position in which following look-ahead hints ends."""
    while moves := almanac.hint(position).moves:
        position = position.play_all(moves)
    return position


PLAYERS: dict[str, Callable[[Position], Position]] = {
    "fair": with_fair_hints,
    "look-ahead": with_look_ahead_hints,
}


def wins_within(game: Game, hints: str, deals: range) -> list[int]:
    """Return how many of the deals are won within one pass, within two, and so on."""
    ends = (PLAYERS[hints](almanac.deal(game, number)) for number in deals)
    passes = [end.pass_number for end in ends if end.is_won]
    return [sum(used <= most for used in passes) for most in range(1, game.passes + 1)]


def par_of(wins: list[int], deals: int) -> int | None:
    """Return the fewest passes within which nine deals in ten were won, or None."""
    return next((most for most, won in enumerate(wins, 1) if won >= PAR_SHARE * deals), None)


def main(games: list[Game], hints: list[str], deals: int, first: int) -> None:
    """Print a row of wins by passes for each game and each kind of hint."""
    print("| Game | Hints | Won within each number of passes | CPU seconds a deal | Par |")
    for game in games:
        for kind in hints:
            start = time.process_time()
            wins = wins_within(game, kind, range(first, first + deals))
            seconds = (time.process_time() - start) / deals
            shares = "; ".join(f"{won:,}: {won / deals:.1%}" for won in wins)
            par = par_of(wins, deals) if kind == "fair" else ""
            print(f"| {game.title} | {kind} | {shares} | {seconds:.2f} | {par} |", flush=True)


if __name__ == "__main__":
    with_redeals = [game for game in GAMES if game.passes > 1]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", nargs="+", type=find_game, default=with_redeals)
    parser.add_argument("--hints", nargs="+", choices=PLAYERS, default=[*PLAYERS])
    parser.add_argument("--deals", type=int, default=2400)
    parser.add_argument("--first", type=int, default=1)
    main(**vars(parser.parse_args()))
