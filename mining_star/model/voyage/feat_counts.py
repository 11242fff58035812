"""What a voyage counts for its feats, beyond what the world counts anyway."""

from mining_star.model.units import SECOND


class FeatCounts:
    """Nothing in the rules reads these."""

    def __init__(self) -> None:
        self.breathless_blocks = 0  # made with no oxygen left
        self.flares_blocked = 0
        self.most_blocks_in_a_second = 0
        self.guardians_beaten_unhit = 0
        self.fares_paid_at_once = 0  # on the first visit to a sector's shop
        self._latest_blocks: list[int] = []  # their ticks

    def note_block(self, tick: int, oxygen: int) -> None:
        self.breathless_blocks += not oxygen
        self._latest_blocks = [at for at in (*self._latest_blocks, tick) if tick - at <= SECOND]
        self.most_blocks_in_a_second = max(self.most_blocks_in_a_second, len(self._latest_blocks))
