"""Bullets among cover: the game's way, the usual way and the floor, taking turns frame by frame."""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from pygame import Surface

from bench.rows import Row, at_least, at_most, ms, seconds
from bench.usual import Cover, UsualGame
from mining_star.model.command import FULL, Command
from mining_star.model.geometry import direction
from mining_star.model.playback import Playback
from mining_star.model.rules.modes import VOYAGE_BOARD
from mining_star.model.setup import new_setup
from mining_star.model.star import Star
from mining_star.model.turret import fan
from mining_star.model.units import WIDTH
from mining_star.model.world import World
from mining_star.sprites.bullet import draw_bullets
from mining_star.sprites.turret import draw_turret
from mining_star.ui import sheets
from mining_star.ui.painter import Painter
from tests.driver import Driver
from tests.visiting import recorded

WAYS, SPACING = 7, 15
WARM_UP, FRAMES = 300, 600
TURRETS = [(200.0 + 240 * index, 200.0 + 500 * (index % 2)) for index in range(6)]
STARS = [(160.0 + 160 * index, 330.0 + 120 * (index % 3)) for index in range(9)]


def real_peak() -> int:
    """The most bullets that a recorded voyage, by two at rank 8, ever has on the field."""
    playback, most = Playback(recorded("pair-rank-8")), 0
    while not playback.finished:
        playback.step()
        most = max(most, sum(len(v.directions) for v in playback.world.field.bullets.volleys))
    return most


class Duel:
    """Both ways get the same volleys, drifting stars, and two astronauts who fly or hover."""

    def __init__(self, paint: Painter, count: int) -> None:
        self._paint, self._count, art = paint, count, paint.art
        self._world = world = World(new_setup(VOYAGE_BOARD, 0, players=2).rules, 0)
        assert world.rules.blocks
        self._blocks = world.rules.blocks
        world.field.stars.all = [Star(x, y, world.rules.stars.minerals[0], 0) for x, y in STARS]
        self._backdrop, self._bullet = art.backdrop(sheets.BACKDROP), art.frame(sheets.BULLET)
        self._cover = [Cover(x, y, self._blocks.cover) for x, y in STARS]
        self._usual = UsualGame(self._bullet, art.frame(sheets.TURRET_GUN).copy(), self._cover)
        self._random = Random(1)

    def frame(self) -> Counter[str]:
        """Top the field up, then time one frame of each way. Firing is not timed."""
        self._fly_and_fire()
        art, canvas, bullets = self._paint.art, self._paint.canvas, self._world.field.bullets
        turret = art.frame(sheets.TURRET_BASE), art.frame(sheets.TURRET_GUN)
        ready = [(part, (int(x) - 64, int(y) - 64)) for x, y in TURRETS for part in turret]
        ready += [(self._bullet, (int(x) - 14, int(y) - 14)) for x, y in bullets]
        star, figure = art.frame(sheets.STARS), art.frame(sheets.ASTRONAUT)
        self._props: list[tuple[Surface, tuple[float, float]]] = [
            (star, one.rect.topleft) for one in self._cover
        ]
        self._props += [(figure, (one.x, one.y)) for one in self._world.astronauts]

        def floor() -> None:
            self._draw_ground()
            canvas.blits(ready, False)

        work: dict[str, Callable[[], object]] = {
            "our step": self._step,
            "our draw": self._draw,
            "usual step": self._usual.step,
            "usual draw": self._draw_usual,
            "floor": floor,
        }
        return Counter({name: seconds(part) for name, part in work.items()})

    def _fly_and_fire(self) -> None:
        generator, world, bullets = self._random, self._world, self._world.field.bullets
        for player, usual in zip(world.players, self._usual.players, strict=True):
            if generator.random() < 0.05:
                x, y = (generator.choice((-FULL, 0, FULL)) for _ in "xy")
                player.command = Command(x, y)
            player.fly(world.rules)
            usual.rect.center = int(player.astronaut.x), int(player.astronaut.y)
        for star, cover in zip(world.field.stars.all, self._cover, strict=True):
            star.x = (star.x + world.rules.stars.drift) % WIDTH
            cover.rect.x = int(star.x)
        missing = self._count - sum(len(volley.directions) for volley in bullets.volleys)
        for _ in range(min(-(-missing // WAYS), 1 + self._count // WAYS // 30)):
            at, seat = (
                (generator.uniform(80, 1520), generator.uniform(80, 820)),
                generator.randrange(2),
            )
            target = world.players[seat].astronaut
            aim = direction(target.x - at[0], target.y - at[1])
            bullets.fire(*at, fan(aim, WAYS, SPACING), world.rules.bullets)
            self._usual.fire(*at, seat, WAYS, SPACING)

    def _step(self) -> None:
        world, field = self._world, self._world.field
        field.bullets.step()
        field.stop_bullets(world.players, self._blocks, [])
        for astronaut in world.astronauts:
            field.bullets.strike(astronaut, world.rules.bullets)

    def _draw_ground(self) -> None:
        self._paint.canvas.blit(self._backdrop, (0, 0))
        self._paint.canvas.blits(self._props, False)

    def _draw(self) -> None:
        paint, astronaut = self._paint, self._world.astronaut
        self._draw_ground()
        for x, y in TURRETS:
            draw_turret(paint, x, y, direction(astronaut.x - x, astronaut.y - y), 0, 0)
        draw_bullets(paint.canvas, self._bullet, self._world.field.bullets, 0.5)

    def _draw_usual(self) -> None:
        paint = self._paint
        self._draw_ground()
        for x, y in TURRETS:
            paint.picture(paint.art.frame(sheets.TURRET_BASE), x, y)
            self._usual.draw_turret(paint.canvas, x, y)
        self._usual.bullets.draw(paint.canvas)


def _mean_costs(paint: Painter, count: int) -> dict[str, float]:
    duel, total = Duel(paint, count), Counter[str]()
    for _ in range(WARM_UP):
        duel.frame()
    for _ in range(FRAMES):
        total.update(duel.frame())
    return {name: total[name] / FRAMES for name in total}


def measure() -> Iterator[Row]:
    peak = real_peak()
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        cost = _mean_costs(driver.game.paint, peak)
        driver.close()
    ours, usual = (cost[f"{way} step"] + cost[f"{way} draw"] for way in ("our", "usual"))
    name = f"{peak} bullets: whole frame"
    parts = f"step {ms(cost['our step'])}, draw {ms(cost['our draw'])}; floor {ms(cost['floor'])}"
    yield at_most(f"{name}, in floors", ours / cost["floor"], 1.4, parts)
    detail = f"{ms(ours)} against {ms(usual)}"
    yield at_least(f"{name}, times faster than usual", usual / ours, 2, detail)
