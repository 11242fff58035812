"""Limits that travel with a type, so that a file from a stranger can be checked against them."""

from typing import NamedTuple


class Within(NamedTuple):
    """The least and the most a number may be, or how long a text or a list may be."""

    low: float
    high: float
