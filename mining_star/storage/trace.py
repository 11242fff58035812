"""The ``--trace`` file: one JSON line for each scene change and game event."""

import json
from contextlib import suppress
from pathlib import Path

from mining_star.model.events import Event
from mining_star.model.world import World


class Trace:
    """Writes the trace or, with no path, nothing."""

    def __init__(self, path: Path | None = None) -> None:
        self._file = path.open("ab", buffering=0) if path else None

    def scene(self, name: str, world: World | None) -> None:
        line: dict[str, object] = {"tick": 0, "event": "scene", "name": name}
        if world:
            astronaut = world.astronaut
            line.update(tick=world.tick, x=astronaut.x, y=astronaut.y, hearts=astronaut.hearts)
            line.update(oxygen=astronaut.oxygen, gold=world.purse.gold)
        self._write(line)

    def event(self, event: Event, world: World) -> None:
        line: dict[str, object] = {"tick": world.tick, "event": event.kind}
        line.update(x=round(event.x), y=round(event.y), name=event.name, amount=event.amount)
        if event.seat is not None and world.rules.crew:
            line.update(seat=event.seat)
        self._write(line)

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _write(self, line: dict[str, object]) -> None:
        if self._file:
            with suppress(OSError):  # a full disk costs the trace, not the game
                self._file.write(json.dumps(line).encode() + b"\n")
