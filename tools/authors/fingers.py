"""How fast an author may work the keys."""

from itertools import groupby

from mining_star.model.command import Command
from mining_star.model.playback import Playback
from mining_star.model.run import Replay

LEAST_HOLD = 8  # ticks for which a direction, and Mine, stay as they are: 133 ms


class Fingers:
    """One hand for the direction, and one for Mine."""

    def __init__(self) -> None:
        self.held = Command()
        self._turned = self._switched = -LEAST_HOLD  # the ticks of each hand's latest change

    def press(self, wanted: Command, tick: int) -> Command:
        """The keys that are down in this tick: those wanted, or still those from before."""
        held = self.held
        if (wanted.x, wanted.y) != (held.x, held.y) and tick - self._turned >= LEAST_HOLD:
            held, self._turned = held._replace(x=wanted.x, y=wanted.y), tick
        if wanted.mine != held.mine and tick - self._switched >= LEAST_HOLD:
            held, self._switched = held._replace(mine=wanted.mine), tick
        self.held = held
        return held


def shortest_hold(replay: Replay) -> int:
    """By any hand of any player, between two changes."""
    playback, ticks = Playback(replay), []
    while not playback.finished:
        playback.play_on()
        ticks.append([player.command for player in playback.world.players])
    holds = [len(ticks)]
    for keys in zip(*ticks, strict=True):
        for hand in ([(key.x, key.y) for key in keys], [key.mine for key in keys]):
            holds += [len(list(same)) for _, same in groupby(hand)][1:-1]
    return min(holds)
