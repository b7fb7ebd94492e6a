"""The errors that Almanac raises for bad input. Each message names the cause."""


class AlmanacError(ValueError):
    """Input that Almanac cannot use: an unknown game, a bad deal number, a short deck."""


class IllegalMoveError(AlmanacError):
    """A move that cannot be read, or that the rules refuse."""


def quoted(text: object, limit: int = 40) -> str:
    """Quote a user's text for a message, cut short if it is long."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "…")
