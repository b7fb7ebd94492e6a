"""Measuring how often every card of the cross can be read, for the tests and a benchmark."""

import json

from almanac.players import play_out
from almanac.rules import Record, deal

# A pile is legible if the layout gives each of its covered cards the whole of its step.
_SHARE = """async (text) => {
    const positions = JSON.parse(text);
    const {crossLayout} = await import("/static/table/layout-cross.js");
    const {fanOut} = await import("/static/table/layout.js");
    const {clientWidth: width, clientHeight: height} = document.querySelector(".board");
    return positions.filter((sizes) => {
        const layout = crossLayout({width, height, leftHanded: false}, sizes);
        return [..."12345"].every((id) => {
            const spot = layout.spots[id];
            const least = spot.fan === "down" ? 14 : 0.27 * layout.width;
            const far = fanOut(spot, sizes[id], layout.width).map(({x, y}) => x + y);
            return far.slice(1).every((next, index) => next - far[index] > least - 0.01);
        });
    }).length / positions.length;
}"""


def pile_sizes(game, numbers):
    """Return each pile's size, for every position of the fair player's games of these deals."""
    records = (Record.of(game, n, play_out(deal(game, n), "fair")[0]) for n in numbers)
    return [
        {place.id: len(position.cards_at(place.id)) for place in position.places}
        for record in records
        for position in record.positions()
    ]


def legible_share(table, screen, sizes):
    """Resize the window to `screen`, and return the share of `sizes` whose cross is legible."""
    # Playwright takes far longer than JSON to carry so many small objects.
    return table.resize(screen).page.evaluate(_SHARE, json.dumps(sizes))
