"""A world or a run as bytes, to go back to later."""

import copyreg
import pickle
from typing import Any

from mining_star.model.command import Act
from mining_star.model.events import Kind

# Some Python versions would pickle these through ``getattr``, which no stored snapshot may call.
copyreg.pickle(Act, lambda act: (Act, (act.value,)))
copyreg.pickle(Kind, lambda kind: (Kind, (kind.value,)))


def snapshot(thing: object) -> bytes:
    return pickle.dumps(thing, protocol=5)


def restore(data: bytes) -> Any:
    """Only for a snapshot that this program made itself, never one from a file."""
    return pickle.loads(data)
