"""Jobs for the tests of the queue. A child process imports them from here."""

import os

from almanac.rules import AlmanacError


def process_id(stop, progress):
    return os.getpid()


def until_stopped(stop, progress):
    progress(0.5)
    stop.wait()


def ponder(question, request, stop, progress):
    until_stopped(stop, progress)


def was_stopped(stop, progress):
    return stop.is_set()


def leave_a_mark(path, stop, progress):
    path.touch()


def until_marked(path, stop, progress):
    while not path.exists():
        stop.wait(0.02)


def die(stop, progress):
    os._exit(1)


def fail(stop, progress):
    raise RuntimeError("out of order")


def refuse(stop, progress):
    raise AlmanacError("not in this game")
