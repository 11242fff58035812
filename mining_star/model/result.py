"""How a run ended."""

from dataclasses import dataclass
from typing import Annotated, Literal

from mining_star.model.units import LONGEST_RUN, MOST_CONTINUES, Within

Outcome = Literal["escaped", "dead", "timeout"]
Hazard = Literal["asteroid", "bullet", "flare"]
Cause = Literal[Hazard, "suffocation"]

Checksum = Annotated[str, Within(8, 8)]
Count = Annotated[int, Within(0, 10**15)]


@dataclass(frozen=True)
class Result:
    """How a run ended, and its figures."""

    outcome: Literal[Outcome, "unfinished"]
    cause: Cause | None
    ticks: Annotated[int, Within(0, LONGEST_RUN)]
    gold_earned: Count
    minerals: Count
    hits: Count
    assisted: bool
    checksum: Checksum
    # Only in Voyage:
    sector: Annotated[int, Within(0, 99)] = 0  # the furthest reached, from 1
    blocks: Count = 0
    gadgets: Annotated[tuple[Annotated[str, Within(1, 40)], ...], Within(0, 100)] = ()
    # Only in Rush, which counts its blocks too:
    best_chain: Count = 0
    continues: Annotated[int, Within(0, MOST_CONTINUES)] = 0  # of a voyage

    def __post_init__(self) -> None:
        if self.checksum.strip("0123456789abcdef"):  # it becomes part of a file name
            raise ValueError("checksum is not hexadecimal")
