"""Marking the cases that `.ci/run` leaves to the plain test command."""

import pytest


def lengthy(*cases):
    return [pytest.param(case, marks=pytest.mark.lengthy) for case in cases]
