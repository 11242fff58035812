"""Many bullets: the game's way, the usual way and the floor, taking turns frame by frame."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from bench.rows import Row, at_least, at_most, ms, seconds
from bench.usual import UsualGame
from mining_star.model.bullets import Bullets
from mining_star.model.command import FULL, Command
from mining_star.model.geometry import direction
from mining_star.model.player import Player
from mining_star.model.rules import NORMAL
from mining_star.model.turret import fan
from mining_star.sprites.bullet import draw_bullets
from mining_star.sprites.turret import draw_turret
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from tests.driver import Driver

COUNTS = (100, 1_000, 10_000)
SPEED_UPS = {5: 10, 24: 25}  # the target for each width of volley
WARM_UP, FRAMES = 300, 400
TURRETS = [(200.0 + 240 * index, 200.0 + 500 * (index % 2)) for index in range(6)]


class Duel:
    """Both ways get the same volleys, and an astronaut who flies about and hovers by turns."""

    def __init__(self, paint: Painter, count: int, ways: int) -> None:
        self._paint, self._count, self._ways = paint, count, ways
        self._backdrop, self._picture = (
            paint.art.scenery(sheets.BACKDROP),
            paint.art.frame(sheets.BULLET),
        )
        self._astronaut, self._command = Player(NORMAL).astronaut, Command()
        self._ours, self._rules = Bullets(), replace(NORMAL.bullets, most_volleys=count)
        self._usual = UsualGame(self._picture, paint.art.load(sheets.TURRET_GUN)[0])
        self._random = Random(1)

    def frame(self) -> Counter[str]:
        """Top the field up, then time one frame of each way. Firing is not timed."""
        generator, astronaut, canvas = self._random, self._astronaut, self._paint.canvas
        if generator.random() < 0.05:
            self._command = Command(*(generator.choice((-FULL, 0, FULL)) for _ in "xy"))  # type: ignore[arg-type]
        astronaut.fly(self._command)
        self._usual.player.rect.center = int(astronaut.x), int(astronaut.y)
        missing = self._count - sum(len(volley.directions) for volley in self._ours.volleys)
        for _ in range(min(-(-missing // self._ways), 1 + self._count // self._ways // 60)):
            x, y = generator.uniform(80, 1520), generator.uniform(80, 820)
            aim = direction(astronaut.x - x, astronaut.y - y)
            self._ours.fire(x, y, fan(aim, self._ways, 15), self._rules)
            self._usual.fire(x, y, self._ways, 15)
        ready = [(self._picture, (int(x) - 14, int(y) - 14)) for x, y in self._ours]

        def floor() -> None:
            canvas.blit(self._backdrop, (0, 0))
            canvas.blits(ready, False)

        work: dict[str, Callable[[], object]] = {
            "our step": self._step,
            "our draw": self._draw,
            "usual step": self._usual.step,
            "usual draw": self._draw_usual,
            "floor": floor,
        }
        return Counter({name: seconds(part) for name, part in work.items()})

    def _step(self) -> None:
        self._ours.step()
        if not self._astronaut.safety and self._ours.strike(self._astronaut, self._rules):
            self._astronaut.safety = NORMAL.astronaut.hit_safety

    def _draw(self) -> None:
        paint, astronaut = self._paint, self._astronaut
        paint.canvas.blit(self._backdrop, (0, 0))
        for x, y in TURRETS:
            draw_turret(paint, x, y, direction(astronaut.x - x, astronaut.y - y), 0, 0)
        draw_bullets(paint.canvas, self._picture, self._ours, 0.5)

    def _draw_usual(self) -> None:
        paint = self._paint
        paint.canvas.blit(self._backdrop, (0, 0))
        for x, y in TURRETS:
            paint.picture(paint.art.frame(sheets.TURRET_BASE), x, y)
            self._usual.draw_turret(paint.canvas, x, y)
        self._usual.bullets.draw(paint.canvas)


def _mean_costs(paint: Painter, count: int, ways: int) -> dict[str, float]:
    duel, total = Duel(paint, count, ways), Counter[str]()
    for _ in range(WARM_UP):
        duel.frame()
    for _ in range(FRAMES):
        total.update(duel.frame())
    return {name: total[name] / FRAMES for name in total}


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        for ways, speed_up in SPEED_UPS.items():
            before = 0.0
            for count in COUNTS:
                cost = _mean_costs(driver.game.paint, count, ways)
                ours, usual = (
                    cost["our step"] + cost["our draw"],
                    cost["usual step"] + cost["usual draw"],
                )
                case = f"{count:,} bullets, {ways}-way"
                if before:
                    yield at_most(
                        f"{case}: frame cost, times that of a tenth as many",
                        ours / before,
                        10,
                        f"{ms(ours)} against {ms(before)}",
                    )
                    yield at_least(
                        f"{case}: moving and colliding, times faster than usual",
                        cost["usual step"] / cost["our step"],
                        speed_up,
                        f"{ms(cost['our step'])} against {ms(cost['usual step'])}",
                    )
                    yield at_most(
                        f"{case}: whole frame, in floors",
                        ours / cost["floor"],
                        1.4,
                        f"floor {ms(cost['floor'])}; the usual way {usual / cost['floor']:.2f}",
                    )
                before = ours
        driver.close()
