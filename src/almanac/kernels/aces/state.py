"""The aces family, packed. Suits never matter, so a card is its rank, from 2 to 13.

    byte  0      the pass, from 1
    byte  1      how many cells this pass deals from
    byte  2      how many of them have been dealt
    byte  3      how many cards are not yet home
    bytes 8-23   for each rank: how many foundations want it (14 counts the finished ones)
    bytes 24-31  the size of each pile
    bytes 32-    the cells, a row at a time. A pile fills its column from the first row, the
                 stock waits in the cells not yet dealt, and every other cell is 0

The whole state is the key.
"""

from almanac.kernels.basics import CHUNK, DRAW, make_move, prunes, rounded_up, source_of
from almanac.kernels.interface import HOME, LAST_OF_RANK, LOWEST_RANK, Rules
from almanac.kernels.machine.jit import Bytes, Ints, inline, kernel, signed
from almanac.kernels.request import FIRST_PILE_PLACE, STOCK_PLACE, cards_at, pass_of, rank_of
from almanac.rules.cards import ACE, KING

_PASS, _CELLS, _DEALT, _LEFT, _WANTED, _SIZE, _GRID = 0, 1, 2, 3, 8, 24, 32
_TALLY_BITS = 5
_STRIDES = (27146, 47976, 15471, 42320, 20750, 39685, 8068, 23521)
"""The fractions of the first primes' square roots, in 16 bits. Their multiples spread evenly."""


@inline
def cell_count(rules: Rules) -> int:
    """Return the size of the grid: enough whole rows for every card but the aces."""
    return rounded_up(48 * rules.decks, rules.piles)


@inline
def state_bytes(rules: Rules) -> int:
    """Return the length of this game's packed state."""
    return _GRID + rounded_up(cell_count(rules), CHUNK)


@kernel
def pack(rules: Rules, position: Bytes, state: Bytes) -> None:
    """Write the packed state of a request's position into `state`."""
    for byte in range(len(state)):
        state[byte] = 0
    stock = cards_at(position, STOCK_PLACE)
    rows = 0
    for pile in range(rules.piles):
        for card in cards_at(position, FIRST_PILE_PLACE + pile):
            _put_on(rules, state, pile, rank_of(card))
        rows = max(rows, pile_size(state, pile))
        state[_LEFT] += pile_size(state, pile)
    dealt = rules.piles * rows if len(stock) else 0
    for index in range(len(stock)):
        state[_GRID + dealt + index] = rank_of(stock[index])
    for foundation in range(4 * rules.decks):  # An empty one has lent its ace to a finished one.
        cards = cards_at(position, FIRST_PILE_PLACE + rules.piles + foundation)
        state[_WANTED + (rank_of(cards[len(cards) - 1]) if len(cards) else KING) + 1] += 1
    state[_LEFT] += len(stock)
    state[_PASS] = pass_of(position)
    state[_CELLS] = dealt + len(stock)
    state[_DEALT] = dealt


@inline
def pass_number(state: Bytes) -> int:
    return signed(state[_PASS])


@inline
def stock_size(state: Bytes) -> int:
    return signed(state[_CELLS]) - signed(state[_DEALT])


@inline
def cards_left(state: Bytes) -> int:
    """Return how many cards are not yet home."""
    return signed(state[_LEFT])


@inline
def wanted(state: Bytes, rank: int) -> int:
    """Return how many foundations take this rank next."""
    return signed(state[_WANTED + rank])


@inline
def pile_size(state: Bytes, pile: int) -> int:
    return signed(state[_SIZE + pile])


@inline
def card_at(rules: Rules, state: Bytes, pile: int, row: int) -> int:
    """Return the rank that lies in a pile at this row, counted from the bottom."""
    return signed(state[_GRID + row * rules.piles + pile])


@inline
def stock_card(state: Bytes, ahead: int) -> int:
    """Return the card that is dealt after so many others of this pass, or 0."""
    return signed(state[_GRID + signed(state[_DEALT]) + ahead]) if ahead < stock_size(state) else 0


@inline
def bring_row_to_front(rules: Rules, state: Bytes, which: int) -> None:
    """Make one of a fixed series of samples the next row. It is the same row for the same stock."""
    first = _GRID + signed(state[_DEALT])
    for pile in range(min(rules.piles, stock_size(state))):
        fraction = (which + stock_size(state)) * _STRIDES[pile] & 0xFFFF
        here = first + pile
        there = here + (fraction * (stock_size(state) - pile) >> 16)
        state[here], state[there] = state[there], state[here]


@inline
def possible_rows(rules: Rules, state: Bytes) -> int:
    """Return how many rows the stock could give. It must be small enough for the count to fit."""
    count = 1
    for pile in range(min(rules.piles, stock_size(state))):
        count *= stock_size(state) - pile
    return count


@inline
def bring_possible_row_to_front(rules: Rules, state: Bytes, which: int) -> None:
    """Make one of the `possible_rows` the next. Each digit of `which` picks a pile's card."""
    first = _GRID + signed(state[_DEALT])
    for pile in range(min(rules.piles, stock_size(state))):
        cards = stock_size(state) - pile
        here = first + pile
        there = first + pile + which % cards
        state[here], state[there] = state[there], state[here]
        which //= cards


@inline
def top(rules: Rules, state: Bytes, pile: int) -> int:
    """Return the top card, or 0, which no foundation wants."""
    size = pile_size(state, pile)
    return card_at(rules, state, pile, size - 1) if size else 0


@inline
def can_draw(rules: Rules, state: Bytes) -> bool:
    """Return whether a row can be dealt, after a redeal if the stock is empty."""
    return stock_size(state) > 0 or (pass_number(state) < rules.passes and cards_left(state) > 0)


@kernel
def list_moves(rules: Rules, state: Bytes, moves: Ints) -> int:
    """Write each move home, and then the deal, into `moves`, and return how many there are."""
    if _is_doomed(rules, state):
        return 0
    count = 0
    safe = _safe_rank(rules, state)
    for pile in range(rules.piles):
        card = top(rules, state, pile)
        if wanted(state, card):
            moves[count] = make_move(pile, HOME, 1, card, pile)
            if card == safe:
                moves[0] = moves[count]
                return 1
            count += 1
    if can_draw(rules, state):
        moves[count] = DRAW
        count += 1
    return count


@inline
def _safe_rank(rules: Rules, state: Bytes) -> int:
    """Return the rank that must go home at once, or ACE if there is none.

    Pruning rule LOWEST_RANK: in the last pass, a card of the lowest wanted rank goes at once.

    Each card of that rank has a foundation waiting for it, so this one takes nobody's place, and
    without it its pile is only easier. Before the last pass it would also shift the next deal.
    Neither this rule nor LAST_OF_RANK depends on the number of decks, piles or passes.
    """
    if not prunes(rules, LOWEST_RANK) or pass_number(state) < rules.passes:
        return ACE
    rank = ACE + 1
    while not wanted(state, rank):
        rank += 1
    return rank


@inline
def _is_doomed(rules: Rules, state: Bytes) -> bool:
    """Return whether the state is certainly lost.

    Pruning rule LAST_OF_RANK: the last pass is lost if a whole rank lies over lower cards.

    When the last card of a rank goes home, every foundation has passed all the ranks below it. So
    that card cannot have a lower one under it, and without a redeal it cannot be moved off one.
    """
    if not prunes(rules, LAST_OF_RANK) or pass_number(state) < rules.passes:
        return False
    over_lower = _cards_over_lower(rules, state)
    away = 0
    for rank in range(2, KING + 1):
        away += wanted(state, rank)
        if away and away == _tallied(over_lower, rank):
            return True
    return False


@inline
def _cards_over_lower(rules: Rules, state: Bytes) -> int:
    """Return a tally of the cards that have a lower one somewhere under them."""
    tally = 0
    for pile in range(rules.piles):
        lowest = KING
        for row in range(pile_size(state, pile)):
            card = card_at(rules, state, pile, row)
            tally += _tally_of(card, signed(card > lowest))
            lowest = min(lowest, card)
    return tally


@inline
def _tally_of(rank: int, cards: int) -> int:
    """Return a tally that counts so many cards of one rank.

    A tally is a count for each rank, side by side in one integer, so tallies can be added.
    """
    return cards << _TALLY_BITS * (rank - 2)


@inline
def _tallied(tally: int, rank: int) -> int:
    """Return a tally's count for one rank."""
    return tally >> _TALLY_BITS * (rank - 2) & (1 << _TALLY_BITS) - 1


@kernel
def play(rules: Rules, before: Bytes, state: Bytes, move: int) -> None:
    """Make a legal move in `state`, which starts as a copy of `before`."""
    if move != DRAW:
        _send_home(rules, state, source_of(move))
        return
    if not stock_size(state):
        _gather(rules, before, state)
    _deal(rules, state)


@inline
def _send_home(rules: Rules, state: Bytes, pile: int) -> None:
    """Move a pile's top card to a foundation."""
    card = top(rules, state, pile)
    state[_SIZE + pile] -= 1
    state[_GRID + pile_size(state, pile) * rules.piles + pile] = 0
    state[_WANTED + card] -= 1
    state[_WANTED + card + 1] += 1
    state[_LEFT] -= 1


@inline
def _put_on(rules: Rules, state: Bytes, pile: int, card: int) -> None:
    """Lay a card on top of a pile."""
    state[_GRID + pile_size(state, pile) * rules.piles + pile] = card
    state[_SIZE + pile] += 1


@inline
def _deal(rules: Rules, state: Bytes) -> None:
    """Deal one card from the stock to each pile, for as long as the stock lasts."""
    for pile in range(min(rules.piles, stock_size(state))):
        cell = _GRID + signed(state[_DEALT])
        card = state[cell]
        state[cell] = 0
        _put_on(rules, state, pile, card)
        state[_DEALT] += 1
    if not stock_size(state):
        state[_CELLS] = state[_DEALT] = 0


@inline
def _gather(rules: Rules, before: Bytes, state: Bytes) -> None:
    """Gather the piles of `before`, from the right, as the stock of the next pass in `state`."""
    for byte in range(_SIZE, len(state)):
        state[byte] = 0
    for pile in range(rules.piles - 1, -1, -1):
        for row in range(pile_size(before, pile)):
            state[_GRID + signed(state[_CELLS])] = card_at(rules, before, pile, row)
            state[_CELLS] += 1
    state[_PASS] += 1
