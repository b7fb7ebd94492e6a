"""Making Ctrl-C end a command with one line, whenever it comes.

Python's KeyboardInterrupt is unreliable during an import, where it may be ignored in a callback or
turned into another exception. This module imports little, so that it can be used first.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

EXIT_CODE = 130
_LINE = "almanac: stopped\n"


def exit_at_once() -> None:
    """From now on let Ctrl-C end the process on the spot, unless the process ignores Ctrl-C."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _exit_now)
        sys.unraisablehook = _exit_if_interrupted


def run_interruptibly(command: Callable[[], None], own_exit: type[Exception]) -> None:
    """Run a command in which Ctrl-C raises KeyboardInterrupt, so that it can tidy up.

    If any exception leaves the command after Ctrl-C, print that it stopped and exit. A command that
    has said so itself raises `own_exit`, which is passed on.
    """
    presses: list[int] = []

    def interrupt(number: int, _frame: object) -> None:
        """Note that Ctrl-C was pressed, and raise KeyboardInterrupt."""
        presses.append(number)
        raise KeyboardInterrupt

    is_ours = signal.getsignal(signal.SIGINT) is _exit_now
    try:
        try:
            if is_ours:
                signal.signal(signal.SIGINT, interrupt)
            command()
        finally:
            if is_ours:
                signal.signal(signal.SIGINT, _exit_now)
    except own_exit:
        raise
    except (KeyboardInterrupt, Exception) as error:
        if not (presses or isinstance(error, KeyboardInterrupt)):
            raise
        sys.stderr.write(_LINE)
        sys.exit(EXIT_CODE)


@contextmanager
def postponed() -> Iterator[None]:
    """Deliver Ctrl-C only after the block. A child process that starts in it never receives one.

    Without this, a child prints a traceback if Ctrl-C comes before it can choose to ignore it.
    Start any resource tracker of `multiprocessing` first, since that unblocks the signal.
    """
    presses: list[int] = []
    is_main_thread = threading.current_thread() is threading.main_thread()
    with ExitStack() as stack:
        if is_main_thread and callable(signal.getsignal(signal.SIGINT)):
            handler = signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
            stack.callback(signal.signal, signal.SIGINT, handler)
        if sys.platform != "win32":
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        yield
    if presses:
        signal.raise_signal(signal.SIGINT)


def _exit_if_interrupted(ignored: "sys.UnraisableHookArgs") -> None:
    """End the process if Ctrl-C fell in a finaliser or a callback, whose errors Python ignores."""
    if issubclass(ignored.exc_type, KeyboardInterrupt):
        _exit_now()
    sys.__unraisablehook__(ignored)


def _exit_now(*_: object) -> None:
    """Print that the command stopped, and end the process without any clean-up."""
    try:
        os.write(2, _LINE.encode())
    finally:
        os._exit(EXIT_CODE)
