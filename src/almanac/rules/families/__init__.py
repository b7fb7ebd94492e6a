"""A position for each family of games. Every rule that differs between the two is here."""

from almanac.rules.families.aces import AcesPosition
from almanac.rules.families.cross import CrossPosition

__all__ = ["AcesPosition", "CrossPosition"]
