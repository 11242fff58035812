"""Going on with a lost voyage, from where its sector, guardian or dash began."""

from copy import deepcopy

from mining_star.model.events import Kind
from mining_star.model.state import WorldState

ARRIVALS = (Kind.SECTOR_BEGAN, Kind.GUARDIAN_WOKE, Kind.DASH_BEGAN)


class Arrival:
    """All that was held, and all that stood on the field, as a stage of a voyage began.

    The clock and what the run has counted, such as its hits, are no part of it, and so run on.
    """

    def __init__(self, world: WorldState) -> None:
        voyage = world.voyage
        assert voyage
        self._is_teaching = world.is_teaching
        stage = voyage.chorus, voyage.guardian, voyage.dash
        self._kept = deepcopy((world.purse, world.players, world.field, voyage.gadgets, stage))

    def bring_back(self, world: WorldState) -> None:
        """Everybody starts mended, or one who had arrived with a last heart could never win."""
        voyage, kept = world.voyage, deepcopy(self._kept)
        assert voyage
        world.purse, world.players, world.field, voyage.gadgets, stage = kept
        voyage.chorus, voyage.guardian, voyage.dash = stage
        world.rules, world.is_teaching = voyage.rules(), self._is_teaching
        world.outcome = world.cause = None
        for player in world.players:
            player.ice, player.linked_at = None, world.tick
            player.mining.stop()
            astronaut = player.astronaut
            astronaut.hearts, astronaut.safety = astronaut.rules.hearts, voyage.plan.arrival_safety
            astronaut.refill()
