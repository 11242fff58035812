"""A measured figure beside its target."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Row(NamedTuple):
    name: str
    value: float
    target: str
    met: bool
    detail: str


def at_most(name: str, value: float, limit: float, detail: str) -> Row:
    return Row(name, round(value, 3), f"<= {limit:g}", value <= limit, detail)


def at_least(name: str, value: float, limit: float, detail: str) -> Row:
    return Row(name, round(value, 3), f">= {limit:g}", value >= limit, detail)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def ms(duration: float) -> str:
    return f"{duration * 1000:.3g} ms"
