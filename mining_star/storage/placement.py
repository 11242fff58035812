"""``window.json``: how the window was left. It is apart from the settings, which people edit."""

import json
from dataclasses import asdict, dataclass
from typing import Annotated

from mining_star.model.units import Within
from mining_star.storage.schema import FORMAT, parse_json

LARGEST_FILE = 4 * 1024

Coordinate = Annotated[int, Within(-100_000, 100_000)]
Extent = Annotated[int, Within(1, 100_000)]
Name = Annotated[str, Within(0, 40)]


@dataclass(frozen=True)
class Placement:
    """The window's place and size when it is neither maximised nor fullscreen."""

    x: Coordinate
    y: Coordinate
    width: Extent
    height: Extent
    maximised: bool
    window_size: Annotated[int, Within(0, 100)]  # that setting then; a new value outranks all this
    # What drew it, for bug reports and smoke tests.
    screen: Name = ""
    driver: Name = ""


def encode_placement(placement: Placement) -> bytes:
    return json.dumps({"format": FORMAT, **asdict(placement)}).encode() + b"\n"


def decode_placement(data: bytes) -> Placement:
    return parse_json(data, Placement)
