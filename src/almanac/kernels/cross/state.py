"""The cross family, packed into 64 bytes.

A card is `4 * height + suit`, with heights counted from the base. Piles are linked lists, so a
pile may be of any length, a run moves in one write, and the order of the piles is not in the key.

    bytes 0-51   for each card: the card under it, FLOOR, WASTE_FLOOR or AT_HOME; or, in the
                 stock, IN_STOCK plus the number of cards that follow it
    bytes 52-55  in the low four bits, for each suit: how many cards are home. In the high four
                 bits, byte 52 has the redeals that were made, and byte 53 the height of a king
    bytes 56-61  the top card of each pile and then of the waste, or its floor if it is empty
    byte  62     the size of the stock
    byte  63     the size of the waste

The first 56 bytes are the key: they determine the rest, but for the order of the piles.
"""

from almanac.kernels.basics import DRAW, card_of, prunes, source_of, target_of
from almanac.kernels.interface import AUTOMATIC, CROSS_PILES, HOME, Rules
from almanac.kernels.machine.jit import Bytes, inline, kernel, signed
from almanac.kernels.request import (
    FIRST_PILE_PLACE,
    STOCK_PLACE,
    WASTE_PLACE,
    cards_at,
    pass_of,
    rank_of,
    suit_of,
)
from almanac.rules.cards import KING

CARDS, HEIGHTS, PILES = 52, 13, CROSS_PILES
WASTE, NO_PILE = PILES, -1
FLOOR, WASTE_FLOOR, AT_HOME, IN_STOCK = 56, 57, 58, 64
STATE_BYTES, KEY_BYTES = 64, 56
_HOME, _TOP, _STOCK_SIZE, _WASTE_SIZE = 52, 56, 62, 63
_REDEALS, _KING_HEIGHT = _HOME, _HOME + 1
_HALF_BITS, _LOW_HALF = 4, 0xF


@kernel
def pack(position: Bytes, state: Bytes) -> None:
    """Write the packed state of a request's position into `state`."""
    base = rank_of(cards_at(position, FIRST_PILE_PLACE + PILES)[0])
    for card in range(CARDS):
        state[card] = AT_HOME
    for corner in range(4):
        state[_HOME + corner] = 0
    for corner in range(4):
        for card in cards_at(position, FIRST_PILE_PLACE + PILES + corner):
            state[_HOME + suit_of(card)] += 1
    state[_REDEALS] += pass_of(position) - 1 << _HALF_BITS
    state[_KING_HEIGHT] += KING - base << _HALF_BITS
    for pile in range(PILES + 1):
        set_top(state, pile, WASTE_FLOOR if pile == WASTE else FLOOR)
        for card in cards_at(position, WASTE_PLACE if pile == WASTE else FIRST_PILE_PLACE + pile):
            put_on(state, pile, _packed(card, base))
    stock = cards_at(position, STOCK_PLACE)
    for index in range(len(stock)):
        state[_packed(stock[index], base)] = IN_STOCK + len(stock) - 1 - index
    state[_STOCK_SIZE] = len(stock)
    state[_WASTE_SIZE] = len(cards_at(position, WASTE_PLACE))


@inline
def _packed(card: int, base: int) -> int:
    """Return a request's card as a card of the state, whose height counts from the base."""
    return 4 * ((rank_of(card) - base) % HEIGHTS) + suit_of(card)


@inline
def height(card: int) -> int:
    """Return how many cards of its suit go home before this one, from 0 to 12.

    A floor has a height that no card has, or builds on.
    """
    return card >> 2


@inline
def suit(card: int) -> int:
    return card & 3


@inline
def height_above(level: int) -> int:
    """Return the next height up. After the last comes that of the base."""
    return level + 1 if level < HEIGHTS - 1 else 0


@inline
def under(state: Bytes, card: int) -> int:
    """Return the card that lies under this one, or else the code of where it is."""
    return signed(state[card])


@inline
def top(state: Bytes, pile: int) -> int:
    """Return the top card of a pile or of the waste, or its floor if it is empty."""
    return signed(state[_TOP + pile])


@inline
def home_count(state: Bytes, of_suit: int) -> int:
    """Return how many cards of a suit are home."""
    return signed(state[_HOME + of_suit]) & _LOW_HALF


@inline
def pass_number(state: Bytes) -> int:
    return 1 + (signed(state[_REDEALS]) >> _HALF_BITS)


@inline
def king_height(state: Bytes) -> int:
    """Return the height that kings have in this deal."""
    return signed(state[_KING_HEIGHT]) >> _HALF_BITS


@inline
def lowest_home(state: Bytes) -> int:
    """Return the number of cards on the shortest corner."""
    return min(
        home_count(state, 0), home_count(state, 1), home_count(state, 2), home_count(state, 3)
    )


@inline
def cards_home(state: Bytes) -> int:
    return home_count(state, 0) + home_count(state, 1) + home_count(state, 2) + home_count(state, 3)


@inline
def stock_size(state: Bytes) -> int:
    return signed(state[_STOCK_SIZE])


@inline
def waste_size(state: Bytes) -> int:
    return signed(state[_WASTE_SIZE])


@inline
def can_draw(rules: Rules, state: Bytes) -> bool:
    """Return whether the stock has a card, or a pass is left and the waste has one."""
    return stock_size(state) > 0 or (pass_number(state) < rules.passes and waste_size(state) > 0)


@inline
def fits_home(state: Bytes, card: int) -> bool:
    """Return whether the card is the next that its corner takes."""
    return height(card) == home_count(state, suit(card))


@inline
def waste_cards(state: Bytes) -> int:
    """Return the waste as a set, with a bit for each card."""
    cards = 0
    card = top(state, WASTE)
    while card < CARDS:
        cards |= 1 << card
        card = under(state, card)
    return cards


@inline
def waste_and_corners(state: Bytes) -> int:
    """Return a hash of the cards in the waste and of those at home."""
    code = waste_cards(state)
    for of_suit in range(4):
        code = code * (HEIGHTS + 2) + home_count(state, of_suit)
    return code


@kernel
def play(rules: Rules, state: Bytes, move: int) -> None:
    """Make a legal move, and the automatic moves after it if AUTOMATIC is in force."""
    if move == DRAW:
        _draw(state)
    elif target_of(move) == HOME:
        _send_home(state, source_of(move))
    else:
        _shift(state, card_of(move), source_of(move), target_of(move))
    if prunes(rules, AUTOMATIC):
        _make_automatic_moves(state)


@inline
def set_top(state: Bytes, pile: int, card: int) -> None:
    """Record a pile's top card, and change no links."""
    state[_TOP + pile] = card


@inline
def put_on(state: Bytes, pile: int, card: int) -> None:
    """Lay a card on top of a pile or the waste."""
    state[card] = top(state, pile)
    state[_TOP + pile] = card


@inline
def exchange(state: Bytes, one: int, other: int) -> None:
    """Swap two cards of the cross."""
    state[one], state[other] = state[other], state[one]
    for link in range(_TOP + PILES):
        if (link < CARDS or link >= _TOP) and (state[link] == one or state[link] == other):
            state[link] = one + other - signed(state[link])


@inline
def _lift(state: Bytes, card: int, source: int) -> None:
    """Take a card, and any above it, off a pile or the waste."""
    set_top(state, source, under(state, card))
    if source == WASTE:
        state[_WASTE_SIZE] -= 1


@inline
def _shift(state: Bytes, card: int, source: int, target: int) -> None:
    """Move a card, and any above it, from one pile or the waste to another pile."""
    last = top(state, source)
    _lift(state, card, source)
    state[card] = top(state, target)
    state[_TOP + target] = last


@inline
def _send_home(state: Bytes, source: int) -> None:
    """Move the top card of a pile or the waste to its corner."""
    card = top(state, source)
    _lift(state, card, source)
    state[card] = AT_HOME
    state[_HOME + suit(card)] += 1


@inline
def stock_card(state: Bytes, followers: int) -> int:
    """Return the card of the stock that so many others follow."""
    card = 0
    while under(state, card) != IN_STOCK + followers:
        card += 1
    return card


@inline
def _draw(state: Bytes) -> None:
    """Turn the stock's next card onto the waste, after a redeal if the stock is empty."""
    if not stock_size(state):
        _redeal(state)
    put_on(state, WASTE, stock_card(state, stock_size(state) - 1))
    state[_STOCK_SIZE] -= 1
    state[_WASTE_SIZE] += 1


@kernel
def _redeal(state: Bytes) -> None:
    """Turn the waste over as the next pass's stock, so that its top card comes last."""
    card = top(state, WASTE)
    for followers in range(waste_size(state)):
        beneath = under(state, card)
        state[card] = IN_STOCK + followers
        card = beneath
    set_top(state, WASTE, WASTE_FLOOR)
    state[_STOCK_SIZE] = waste_size(state)
    state[_WASTE_SIZE] = 0
    state[_REDEALS] += 1 << _HALF_BITS


@inline
def bring_to_front(state: Bytes, followers: int) -> None:
    """Swap the stock's next card with the one that so many others follow."""
    first = stock_card(state, stock_size(state) - 1)
    other = stock_card(state, followers)
    state[first], state[other] = state[other], state[first]


@inline
def _make_automatic_moves(state: Bytes) -> None:
    """Send home every card that goes by itself.

    Pruning rule AUTOMATIC: the automatic moves of the rules are made at once.

    Away from home a card is of use only to hold one of the rank below, and all of those are home.
    Strike its moves from any win, and the rest still plays: a pile without it takes whatever the
    pile with it did. A base card could hold the last rank, so it is never safe.

    This holds under every house rule. Each move that is kept still takes the same card from the
    same place to the same card or space, so NO_WRAP and WASTE_FILLS_SPACES allow it as before. The
    stock turns one card at a time, so the other cards still come up in the same order in a later
    pass; and a redeal that would have turned this card is put off until another is to be turned.
    """
    while True:
        pile = safe_pile(state)
        if pile == NO_PILE:
            return
        _send_home(state, pile)


@inline
def safe_pile(state: Bytes) -> int:
    """Return the first pile, or the waste, whose top card goes home by itself, or NO_PILE."""
    lowest = lowest_home(state)
    if 0 < lowest < HEIGHTS:
        for pile in range(WASTE + 1):
            if height(top(state, pile)) == lowest:
                return pile
    return NO_PILE
