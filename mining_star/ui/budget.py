"""Doing as much of a long job as fits in a part of a frame."""

from collections.abc import Iterator
from time import perf_counter


def for_at_most(seconds: float) -> Iterator[None]:
    """Loop over this for one step after another: at least one, and no more once time is up."""
    deadline = perf_counter() + seconds
    yield
    while perf_counter() < deadline:
        yield
