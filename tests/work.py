"""Measures work without a clock."""

import cProfile


def calls_in(work):
    """Return how many function calls `work` makes."""
    with cProfile.Profile() as profile:
        work()
    return sum(entry.callcount for entry in profile.getstats())


def calls_of(function, work):
    """Return how many times `work` calls one function."""
    with cProfile.Profile() as profile:
        work()
    return sum(entry.callcount for entry in profile.getstats() if entry.code is function.__code__)
