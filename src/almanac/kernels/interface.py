"""All that the engine and the kernels must agree on. It needs only the standard library.

An entry is called with the address of a *block* of memory and a count of nodes, and returns an
outcome. The block starts on a cache line and is all zeros but for the request, which is:

    0              the `Head`
    RULES_AT       the `Rules`
    SETTINGS_AT    the entry's own settings
    POSITION_AT    the pass, and then each place as a count and its cards, each 4 * rank + suit.
                   The stock comes first, next card first, then the waste, the piles and the
                   foundations, each from the bottom
    LINE_AT        moves, four bytes each: source, target, count and a zero

Each field of a named tuple takes eight bytes. The entry answers in the head and the line, and keeps
its workspace in the rest. A search that says SEARCHING goes on when called with the same block.
"""

from typing import NamedTuple

CACHE_LINE = 64
RULES_AT, SETTINGS_AT, POSITION_AT, LINE_AT = 64, 128, 256, 512

SEARCHING, FOUND, EXHAUSTED, FULL = range(4)
CRAMPED = 4
"""The block is too small, and nothing was done. The head now has the size that is needed."""
FAULT = 5
"""A kernel reached outside an array. Only code that was compiled with bounds checks notices."""

# A move's places are the piles from 0, then the waste, and these two. A draw has only a source.
HOME, STOCK = 14, 15

# The games that a state has room for.
CROSS_PILES, MOST_ACES_PILES, MOST_DECKS = 5, 8, 4

# The pruning rules, one bit each. Their arguments stand beside their code.
AUTOMATIC, NEARLY_SAFE, ONE_SPACE, USEFUL_LIFTS, LOWEST_RANK, LAST_OF_RANK = 1, 2, 4, 8, 16, 32
ALL_PRUNING = AUTOMATIC | NEARLY_SAFE | ONE_SPACE | USEFUL_LIFTS | LOWEST_RANK | LAST_OF_RANK
PLAYING_ON = ALL_PRUNING & ~LAST_OF_RANK
"""For a player, who goes on bringing cards home when the game cannot be won."""

# A network's weights are its rows, each WIDE, and then its stages, each STAGE_ROWS by NARROW.
# In training all are 32-bit floats. In play the rows are signed bytes, in steps of 1 / STEPS.
WIDE, NARROW, STEPS = 128, 32, 128
BIAS, OUTPUT, OUTPUT_BIAS, STAGE_ROWS = range(WIDE, WIDE + 4)
"""A stage has a row for each wide unit, and then these three."""

BLAMED = 52
"""How many numbers a beam that fails hands on to the next: see `cross.blame`."""
MOST_MOVES = 256
"""No position has more: each of 51 cards has at most four piles to go to, and few go home."""
MOST_TURNS = 320
"""No game has more layers: at most one for each draw, and then one for each card."""


class Head(NamedTuple):
    """The first three fields are for the engine to fill in, and the rest for the entry."""

    size: int
    """The bytes in the block."""
    weights: int
    """The address of the network."""
    sighted: bool
    """Whether the network is shown the order of the stock."""
    used: int = 0
    """The bytes of the block that have been handed out."""
    nodes: int = 0
    moves: int = 0
    """The length of the line."""
    figure: float = 0.0
    """Whatever else the entry has to tell."""


class Rules(NamedTuple):
    """A row of the table of games, and the pruning rules in force."""

    is_cross: bool
    runs: bool
    decks: int
    piles: int
    passes: int
    pruning: int
    ignores_suits: bool = False
    """Whether this is not the game itself, but the relaxation of `cross.suitless`."""


class Shape(NamedTuple):
    """How much a beam does in each layer."""

    width: int
    expansions: int
    expansions_per_idea: int
    daring: float
    """What each card of the backlog takes from the value of an exit."""


class Room(NamedTuple):
    """How large the table of an exhaustive search may be."""

    memory: int
    nodes: int
    hash_mask: int = -1
    """All ones. Fewer make hashes collide, which can cost time but cannot change an answer."""


class Effort(NamedTuple):
    """How widely the fair player searches its turn, and then each reply to a card."""

    expansions: int
    expansions_per_idea: int
    candidates: int
    candidates_per_idea: int
    margin: float
    """A candidate whose value is this much below the best is not worth trying cards on."""
    reply_expansions: int
    least_stake: float
    """What it takes for a line to be followed through another draw: see `search.prospect`."""
    rows: int = 0
    """In the aces games, how many rows of the unseen cards are tried on each candidate."""


NO_FURTHER = 1.0
"""More than is ever at stake."""


class Given(NamedTuple):
    """The length of the line in a request."""

    moves: int


class Style(NamedTuple):
    """How the games of training are played and scored."""

    expansions: int
    share: int
    trace: float
    """The lambda of TD(lambda)."""
    consolation: float
    """The reward for a loss with every card home, were that possible. A win gives 1."""
    steepness: int
    """The power to which the share of cards home is raised, in the reward for a loss."""


class Lessons(NamedTuple):
    """The addresses of so many states, and of a target for each."""

    size: int
    states: int
    targets: int


class Whims(NamedTuple):
    """The address of a byte for each turn: whether to take the second-best exit."""

    turns: int


class Study(NamedTuple):
    """One step of learning. All but the last three fields are addresses."""

    gradient: int
    mean: int
    square: int
    batch: int
    batch_size: int
    rate: float
    decay: float
