"""Limits that travel with a type, so that a file from a stranger can be checked against them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Within:
    """The least and the most a number may be, or how long a text or a list may be."""

    low: float
    high: float
