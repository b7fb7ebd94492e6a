"""All that the kernels and their callers must agree on. It needs only the standard library.

An entry is called with the address of a *block* of memory and a count of nodes, and returns an
outcome. The block starts on a cache line, with the request. The rest of it may hold anything.

    0              the `Head`
    RULES_AT       the `Rules`
    SETTINGS_AT    the entry's own settings. For `solve` and `plan` they are the game's numbers:
                   `Limits`, `Tuning`, two of `Effort`, and the coefficients of the calibration
    POSITION_AT    the pass, and then each place as a count and its cards, each 4 * rank + suit.
                   The stock comes first, next card first, then the waste, the piles and the
                   foundations, each from the bottom
    WORKSPACE_AT   the entry's own, up to the end of the block

Each field of a named tuple takes eight bytes. The entry answers in the head, which says where the
*line* is: moves of four bytes each, which are source, target, count and a zero.

After SEARCHING or NEEDS_MEMORY, the entry goes on when it is called again with the same block. A
count of 0 nodes tells `solve` and `plan` to stop searching, and to finish with what they know. A
caller that cannot grow the block may put its true size back in the head, and stop the entry so.
"""

from typing import NamedTuple

CACHE_LINE = 64
RULES_AT, SETTINGS_AT, POSITION_AT, WORKSPACE_AT = 128, 192, 512, 768
STEP_NODES = 4_000
"""A count of nodes that takes a few milliseconds."""

SEARCHING, FOUND, EXHAUSTED, UNDECIDED = range(4)
"""From `solve` and `plan`, FOUND means winnable, and EXHAUSTED unwinnable."""
NEEDS_MEMORY = 4
"""The block must grow, by zeros, to the size that the head now has."""
FAULT = 5
"""A kernel reached outside an array. Only code that was compiled with bounds checks notices."""

# A move's places are the piles from 0, then the waste, and these two. A draw has only a source.
HOME, STOCK = 14, 15

# The games that a state has room for.
CROSS_PILES, MOST_CROSS_PASSES = 5, 16
MOST_ACES_PILES, MOST_DECKS = 8, 4

# The cross family's rules that are on or off, one bit each.
RUNS, NO_WRAP, WASTE_FILLS_SPACES = 1, 2, 4

# The pruning rules, one bit each. Their arguments stand beside their code.
AUTOMATIC, NEARLY_SAFE, ONE_SPACE, USEFUL_LIFTS, LOWEST_RANK, LAST_OF_RANK = 1, 2, 4, 8, 16, 32
ALL_PRUNING = AUTOMATIC | NEARLY_SAFE | ONE_SPACE | USEFUL_LIFTS | LOWEST_RANK | LAST_OF_RANK
PLAYING_ON = ALL_PRUNING & ~LAST_OF_RANK
"""For a player, who goes on bringing cards home when the game cannot be won."""

# A network's weights are its rows, each WIDE, and then its stages, each STAGE_ROWS by NARROW.
# In training all are 32-bit floats. In play the rows are signed bytes, times WEIGHT_SCALE.
WIDE, NARROW, WEIGHT_SCALE = 128, 32, 128
BIAS, OUTPUT, OUTPUT_BIAS, STAGE_ROWS = range(WIDE, WIDE + 4)
"""A stage has a row for each wide unit, and then these three."""

MOST_MOVES = 256
"""No position has more: each of 51 cards has at most four piles to go to, and few go home."""
MOST_TURNS = 320
"""The most layers in a game of training, which has at most one for each draw and each card."""


NO_CHANCE = -1.0
"""In place of a chance of winning, where there is no honest figure."""


class Head(NamedTuple):
    """The start of a block. The caller fills in the first six fields, and the entry the rest."""

    size: int
    """The bytes in the block."""
    weights: int = 0
    """The address of the player's network."""
    sighted: bool = False
    """Whether that network is shown the order of the stock."""
    solver_weights: int = 0
    solver_sighted: bool = False
    wants_any_win: bool = False
    """Whether the first win will do. Otherwise the search goes on for one in fewer passes."""
    used: int = 0
    """Where the next array of the workspace starts."""
    dirty: int = 0
    """From here on, the block is known to be all zeros."""
    is_started: bool = False
    nodes: int = 0
    line: int = 0
    """Where in the block the line starts."""
    moves: int = 0
    """The length of the line."""
    figure: float = 0.0
    """A number whose meaning each entry's docstring gives."""
    chance: float = 0.0
    """The fair player's chance of winning, or NO_CHANCE."""
    is_exact: bool = False
    """Whether that chance was worked out, and not estimated."""


class Rules(NamedTuple):
    """A game's rules as the kernels take them, with the pruning rules in force."""

    is_cross: bool
    flags: int
    """The sum of those that hold among RUNS, NO_WRAP and WASTE_FILLS_SPACES."""
    decks: int
    piles: int
    passes: int
    learned_passes: int
    """The passes of the game that the networks were trained on."""
    pruning: int
    ignores_suits: bool = False
    """Whether this is not the game itself, but the relaxation of `cross.suitless`."""


class Limits(NamedTuple):
    """The nodes and the memory that the solver may spend."""

    nodes: int
    nodes_in_plan: int
    """The limit that `plan` has in place of `nodes`, once every card has been seen."""
    memory: int
    """The bytes that its searches may take together."""


class Tuning(NamedTuple):
    """How the solver widens its beams in one game, and how long the proofs wait."""

    growth: float
    """Each beam is so many times as wide as the one before."""
    expansions_per_root: int
    expansions_per_bucket: int
    waste_penalty: float
    """The least that each beam after the first takes from an exit's value, per card of backlog."""
    history_weight: float
    """The most that one failure adds to the cost of a buried card: see `cross.history`."""
    early_stock: int
    """With so many cards in the stock, a proof is out of reach of a hint's budget."""
    early_nodes: int
    """From such a position, the beams have seven eighths of the first so many nodes."""


class ProofLimits(NamedTuple):
    """How large the table of an exhaustive search may be."""

    memory: int
    nodes: int
    hash_mask: int = -1
    """The bits of a hash that are kept. Fewer cause collisions, which cost only time."""


class Effort(NamedTuple):
    """How widely the fair player searches its turn, and then each reply to a card."""

    expansions: int
    expansions_per_bucket: int
    candidates: int
    candidates_per_bucket: int
    margin: float
    """A candidate whose value is this much below the best is not worth trying cards on."""
    reply_expansions: int
    least_stake: float
    """The stake at which a path is followed through another draw: see `search.expectimax`."""
    rows: int = 0
    """In the aces games, how many rows of the unseen cards are tried on each candidate."""


NO_FURTHER = 1.0
"""A `least_stake` that no path reaches, so that the search looks only one draw ahead."""

TUNING_AT = SETTINGS_AT + 8 * len(Limits._fields)
QUICK_EFFORT_AT = TUNING_AT + 8 * len(Tuning._fields)
EFFORT_AT = QUICK_EFFORT_AT + 8 * len(Effort._fields)
CALIBRATION_AT = EFFORT_AT + 8 * len(Effort._fields)
COEFFICIENTS = 8
"""How many floats a calibration has. In a game that has none, they are all zeros."""
EDGE = 1e-3
"""A calibration takes no estimate to be nearer than this to 0 or to 1."""


class Estimate(NamedTuple):
    """The reward that the fair player expects, and the share of the cards that it has not seen."""

    reward: float
    unseen_share: float


MOST_UNSEEN_IN_ENDING = 4
"""With so few cards unseen there are at most 24 orders, and an ending may be worked out exactly."""


class GivenLine(NamedTuple):
    """The length of a line that the caller has written at WORKSPACE_AT."""

    moves: int


class SelfPlay(NamedTuple):
    """How the games of training are searched and rewarded."""

    expansions: int
    expansions_per_bucket: int
    td_lambda: float
    """The lambda of TD(lambda)."""
    consolation: float
    """The reward for a loss with every card home, were that possible. A win gives 1."""
    steepness: int
    """The power to which the share of cards home is raised, in the reward for a loss."""


class Examples(NamedTuple):
    """The number of training examples, and the addresses of their states and their targets."""

    size: int
    states: int
    targets: int


class Exploration(NamedTuple):
    """The address of a byte for each turn, which says whether to play the second-best exit."""

    turns: int


class GradientStep(NamedTuple):
    """One step of Adam on one batch. All but the last three fields are addresses."""

    gradient: int
    mean: int
    square: int
    batch: int
    batch_size: int
    rate: float
    decay: float
