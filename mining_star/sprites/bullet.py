"""Bullets, all in one call."""

from collections.abc import Iterator

from pygame import Surface

from mining_star.model.field.bullets import Bullets


def draw_bullets(canvas: Surface, picture: Surface, bullets: Bullets, blend: float) -> None:
    # A generator: a list of thousands of tuples would set the garbage collector off every frame.
    canvas.blits(_placed(picture, bullets, blend), False)  # type: ignore[arg-type]


def _placed(
    picture: Surface, bullets: Bullets, blend: float
) -> Iterator[tuple[Surface, tuple[float, float]]]:
    offset = picture.get_width() / 2 - 0.5  # blits cuts fractions off; this makes it round
    back = 1 - blend
    for volley in bullets.volleys:
        radius = volley.radius - (volley.radius - volley.last_radius) * back
        x, y = volley.x - offset, volley.y - offset
        for dx, dy in volley.directions:
            yield picture, (x + dx * radius, y + dy * radius)
