"""The start of the `almanac` command, which is also `python -m almanac`.

It takes charge of Ctrl-C before it imports the commands. Python's KeyboardInterrupt is unreliable
during an import, where it may be ignored in a callback or turned into another exception.
"""

import os
import signal
import sys

_INTERRUPTED = 130


def main() -> None:
    """Run the command. Ctrl-C at any moment ends it with one line."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # Not a background job.
        signal.signal(signal.SIGINT, _stop_now)
    from almanac import cli

    if signal.getsignal(signal.SIGINT) is not _stop_now:
        return cli.main()
    presses: list[int] = []

    def interrupt(number: int, _frame: object) -> None:
        presses.append(number)
        raise KeyboardInterrupt

    sys.unraisablehook = _stop_if_interrupted
    try:
        signal.signal(signal.SIGINT, interrupt)
        cli.main()
    except (KeyboardInterrupt, Exception):
        if not presses:
            raise
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        _say_stopped()
        sys.exit(_INTERRUPTED)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # No traceback while Python shuts down.


def _stop_if_interrupted(ignored: "sys.UnraisableHookArgs") -> None:
    """End the process if Ctrl-C fell in a finaliser or a callback, whose errors Python ignores."""
    if issubclass(ignored.exc_type, KeyboardInterrupt):
        _stop_now()
    sys.__unraisablehook__(ignored)


def _stop_now(*_: object) -> None:
    try:
        _say_stopped()
    finally:
        os._exit(_INTERRUPTED)


def _say_stopped() -> None:
    os.write(2, b"almanac: stopped\n")


if __name__ == "__main__":
    main()
