"""Bringing a saved run back to where it stopped, a little in each frame."""

from mining_star.model.playback import Playback
from mining_star.model.run import CHECKPOINT_EVERY, Run
from mining_star.model.snapshot import snapshot
from mining_star.storage.save_slot import SaveSlot
from mining_star.ui.budget import for_at_most

SHARE_OF_A_FRAME = 0.03  # seconds


class Continuing:
    """With a good cache only a few seconds are left to play. Without, it makes one on the way."""

    def __init__(self, slot: SaveSlot) -> None:
        self.slot = slot
        self._playback: Playback = slot.playback()

    @property
    def progress(self) -> float:
        return self._playback.position / max(1, len(self._playback.replay.commands))

    def work(self) -> Run | None:
        """Returns the run once it is there. Raises ``MismatchError`` if it does not play back."""
        playback = self._playback
        last_checkpoint = len(playback.replay.checkpoints) * CHECKPOINT_EVERY
        for _ in for_at_most(SHARE_OF_A_FRAME):
            if playback.finished:
                return playback.take_over()
            playback.step()
            if playback.position == last_checkpoint:
                self.slot.cache(last_checkpoint, snapshot(playback.world))
        return None
