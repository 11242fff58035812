"""What the closing films share: a clock that runs to the arrival, or is skipped to it."""

from abc import ABC, abstractmethod

from mining_star.sprites.sky import Sky, SkyLook


class Film(ABC):
    """A film, at the moment that its ticks have reached."""

    length = 0
    time = 0

    @property
    def arrived(self) -> bool:
        return self.time >= self.length

    def skip(self) -> None:
        self.time = self.length

    def tick(self) -> None:
        if not self.arrived:
            self.time += 1
            self.move()

    def move(self) -> None:
        """Its clock has gone on by a tick."""
        return

    @abstractmethod
    def draw(self, blend: float) -> None: ...


class NoFilm(Film):
    """Only a sector's sky."""

    def __init__(self, sky: Sky, look: SkyLook) -> None:
        self._sky, self._look = sky, look

    def draw(self, blend: float) -> None:
        self._sky.draw(0, earth=False, look=self._look)
