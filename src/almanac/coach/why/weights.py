"""The weights of each term, by phase. `python -m scripts.why` writes this file."""

WEIGHTS: dict[str, dict[str, tuple[float, ...]]] = {
    "four-seasons": {
        "piles filled": (0.75, 0.97, 0.0, 0.17),
        "loose top cards": (0.0, 0.0, 0.14, 0.4),
        "unmovable runs": (0.89, 0.99, 0.94, 0.0),
        "places for the stock": (0.59, 0.36, 2.6, 0.94),
        "early cards with no place": (0.14, 0.46, 0.47, 0.0),
        "cards awaited": (0.45, 0.45, 0.0, 0.0),
        "slow piles": (0.74, 0.08, 0.73, 0.19),
        "blocked piles": (0.08, 0.39, 1.29, 0.34),
        "late starts": (0.67, 0.08, 0.03, 0.03),
        "early cards in the waste": (1.55, 0.86, 0.01, 0.0),
        "cards held up by the waste": (0.46, 1.86, 0.09, 0.0),
        "wrong order in the waste": (1.8, 1.14, 0.23, 0.0),
        "equal ranks in the waste": (4.18, 1.79, 0.0, 0.0),
        "places for the waste": (1.67, 0.82, 1.18, 0.0),
        "piles to dig": (0.64, 0.89, 0.0, 1.22),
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
