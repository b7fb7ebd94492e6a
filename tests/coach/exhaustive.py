"""An exhaustive search that uses the plain rules alone, to check the coach against."""

PILES_KEY = {"cross": frozenset, "aces": tuple}
"""For each family, what makes a key of the piles: their order matters only where rows are dealt."""


def can_be_won(position):
    """Return whether any sequence of legal moves wins from the position."""
    return last_winnable([position]) == 0


def last_winnable(positions):
    """Return the index of the last of a game's positions that can be won, or None.

    A search that fails proves all that it saw to be lost, so the next need not enter it again.
    """
    seen = set()
    backward = reversed(range(len(positions)))
    return next((index for index in backward if _reaches_win(positions[index], seen)), None)


def _reaches_win(position, seen):
    """Search depth first for a win, through no position in `seen`, which it adds to."""
    seen.add(_key(position))
    waiting = [position]
    while waiting:
        current = waiting.pop()
        if current.is_won:
            return True
        for move in sorted(current.legal_moves(), key=lambda m: (m.goes_home, m.source == "w")):
            if _key(after := current.play(move)) not in seen:
                seen.add(_key(after))
                waiting.append(after)
    return False


def _key(position):
    piles = PILES_KEY[position.game.family](position.piles)
    return piles, position.waste, position.stock, position.pass_number
