"""The weights of each term, by phase. `python -m scripts.why` writes this file."""

WEIGHTS: dict[str, dict[str, tuple[float, ...]]] = {
    "four-seasons": {
        "piles filled": (3.07, 0.73, 0.0, 0.44),
        "loose top cards": (1.61, 0.09, 0.73, 0.56),
        "unmovable runs": (0.88, 0.79, 1.5, 0.0),
        "places for the stock": (0.79, 0.0, 1.92, 1.09),
        "early cards with no place": (0.0, 0.44, 0.35, 0.0),
        "cards awaited": (0.31, 0.43, 0.0, 0.0),
        "slow piles": (1.06, 0.3, 0.65, 0.17),
        "blocked piles": (0.28, 0.78, 0.78, 0.18),
        "late starts": (0.38, 0.0, 0.0, 0.02),
        "early cards in the waste": (2.55, 0.97, 0.0, 0.0),
        "cards held up by the waste": (0.31, 1.78, 0.12, 0.0),
        "wrong order in the waste": (1.46, 1.09, 0.22, 0.0),
        "equal ranks in the waste": (3.74, 1.66, 0.0, 0.0),
        "places for the waste": (1.78, 0.67, 0.98, 0.0),
        "piles to dig": (0.0, 0.87, 0.0, 1.16),
    },
    "leap-year": {
        "low cards left": (1.32, 0.0),
        "trapped low cards": (0.59, 0.16),
        "blocking cards": (0.0, 0.17),
        "lowest ranks": (0.32, 0.0),
        "unseen cards awaited": (0.04, 0.07),
        "gap to a foundation": (5.06, 2.52),
        "spread of foundations": (2.26, 0.63),
    },
    "auld-lang-syne": {
        "low cards left": (4.0, 1.27),
        "trapped low cards": (0.8, 1.44),
        "blocking cards": (0.0, 1.75),
        "lowest ranks": (0.69, 0.62),
        "unseen cards awaited": (0.08, 1.24),
        "gap to a foundation": (3.11, 0.28),
        "spread of foundations": (0.27, 2.24),
    },
}
