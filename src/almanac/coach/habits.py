"""The habits of good play that the coach teaches. The public field for one is named `idea`."""

from typing import Literal

from almanac.languages import t

Habit = Literal["space", "bury", "dig", "home", "order", "hold", "court", "uncover", "chain"]
"""The first five belong to the cross family, and the rest to the aces family."""


def habit_name(habit: Habit) -> str:
    """Return the name under which a player knows the habit, in the current language."""
    names: dict[Habit, str] = {
        "bury": t("Save it or let it lie"),
        "space": t("Mind the spaces"),
        "dig": t("How far to dig"),
        "home": t("Home, or not yet"),
        "order": t("Arrange the cross"),
        "hold": t("Play it or hold it"),
        "court": t("Place the court cards"),
        "uncover": t("Uncover the lowest"),
        "chain": t("Count the chain"),
    }
    return names[habit]
