"""The deals that are known: the catalogue with its grades and dailies, and the practice."""
