"""Running the `almanac` command inside the test's own process, which saves starting Python."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from almanac.cli import main


class Result(NamedTuple):
    code: int
    out: str
    err: str


def almanac(*arguments, stdin=b""):
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["almanac", *map(str, arguments)]),
        patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin))),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ending,
    ):
        main()
    return Result(ending.value.code, out.getvalue(), err.getvalue())


def output(*arguments, **settings):
    """What a command prints, which must succeed."""
    result = almanac(*arguments, **settings)
    assert result.code == 0, result.err
    return result.out


def answer(*arguments, **settings):
    return json.loads(output(*arguments, "--json", **settings))


def complaint(*arguments, **settings):
    """The message for bad input, which must exit with 2 and print no result."""
    result = almanac(*arguments, **settings)
    assert (result.code, result.out) == (2, "")
    return result.err
