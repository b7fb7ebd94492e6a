"""The review's sentences about a whole game. None gives a figure that could not be a chance."""

from collections.abc import Mapping, Sequence

from almanac.coach.habits import Habit, habit_name
from almanac.coach.review.baseline import CLOSE
from almanac.coach.review.turns import LEAST_COST, Turn
from almanac.languages import t, tn

_NOTABLE_LUCK = 0.1


def on_score(score: int | None) -> str:
    """Return the sentence that gives a score, or says why there is none."""
    if score is None:
        return t("There is no score, since no real chance hung on any of your choices.")
    return t("Score {score} of 100.", score=score)


def on_lack_of_chances() -> str:
    """Return the sentence on why a game with no calibrated network has no estimates."""
    return t(
        "There is no score, and a chance is given only where it is exact, "
        "because the coach's estimates have not been calibrated for these rules."
    )


def on_luck(luck: float) -> str:
    """Return a sentence on how the cards ran. Their summed luck is no chance, so is not quoted."""
    if abs(luck) < _NOTABLE_LUCK:
        return t("The cards were neither kind nor unkind.")
    if luck > 0:
        return t("On the whole, the cards were kind.")
    return t("On the whole, the cards were unkind.")


def on_risk(turns: Sequence[Turn]) -> str:
    """Return why a won game was marked down while cards were unseen, or "" if it was not."""
    if risks := sum(turn.paid_off for turn in turns):
        return tn(
            "One turn is marked down although it worked: "
            "that depended on cards which could not be known at the time.",
            "{count} turns are marked down although they worked: "
            "that depended on cards which could not be known at the time.",
            risks,
        )
    if any(turn.cost >= LEAST_COST for turn in turns):
        return t(
            "Turns are marked down for giving up a chance of beating par. "
            "Whether the cards would allow it could not be known at the time."
        )
    return ""


def on_habit(turns: Sequence[Turn], habits: Mapping[Habit, float]) -> str:
    """Return what the dearest habit cost, if that added up over several turns. Otherwise ""."""
    if not habits:
        return ""
    habit, cost = next(iter(habits.items()))
    aims = [turn.aim for turn in turns if turn.idea == habit and not turn.cards]
    times = len(aims)
    if cost < CLOSE or times < 2:
        return ""
    if cost > 1 or len(set(aims)) > 1:  # The sum is then no share of one chance.
        return t("The habit that cost most was “{idea}”.", idea=habit_name(habit))
    parts = {"idea": habit_name(habit), "points": round(100 * cost)}
    if aims[0] == "under-par":
        return tn(
            "The habit that cost most was “{idea}”: "
            "{points} points of the chance of beating par, in {count} turn.",
            "The habit that cost most was “{idea}”: "
            "{points} points of the chance of beating par, over {count} turns.",
            times,
            **parts,
        )
    return tn(
        "The habit that cost most was “{idea}”: {points} points in {count} turn.",
        "The habit that cost most was “{idea}”: {points} points over {count} turns.",
        times,
        **parts,
    )
