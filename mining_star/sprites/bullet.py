"""Bullets, all in one call."""

from pygame import Surface

from mining_star.model.bullets import Bullets


def draw_bullets(canvas: Surface, picture: Surface, bullets: Bullets, blend: float) -> None:
    offset = picture.get_width() / 2 - 0.5  # blits cuts fractions off; this makes it round
    places = []
    for volley in bullets.volleys:
        age = bullets.tick - volley.born
        radius = volley.flight[age]
        if age:
            radius -= (radius - volley.flight[age - 1]) * (1 - blend)
        x, y = volley.x - offset, volley.y - offset
        for dx, dy in volley.directions:
            places.append((picture, (x + dx * radius, y + dy * radius)))
    canvas.blits(places, False)
