"""The former name of `comparison`, until its last importer has changed."""

from almanac.coach.comparison import essence

__all__ = ["essence"]
