"""An exhaustive search that uses the plain rules alone, to check the coach against."""

PILES_KEY = {"cross": frozenset, "aces": tuple}
"""For each family, what makes a key of the piles: their order matters only where rows are dealt."""


def can_be_won(position):
    """Return whether any sequence of legal moves wins from the position."""

    def key(each):
        return PILES_KEY[each.game.family](each.piles), each.waste, each.stock, each.pass_number

    seen = {key(position)}
    waiting = [position]
    while waiting:
        current = waiting.pop()
        if current.is_won:
            return True
        for move in sorted(current.legal_moves(), key=lambda m: (m.goes_home, m.source == "w")):
            if key(after := current.play(move)) not in seen:
                seen.add(key(after))
                waiting.append(after)
    return False
