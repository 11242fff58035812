"""Bullets, between two ticks."""

from pygame import Surface

from mining_star.model.field.bullets import Bullets


def draw_bullets(canvas: Surface, picture: Surface, bullets: Bullets, blend: float) -> None:
    offset = picture.get_width() / 2 - 0.5  # blit cuts fractions off; this makes it round
    for volley in bullets.volleys:
        radius = volley.radius - (volley.radius - volley.last_radius) * (1 - blend)
        x, y = volley.x - offset, volley.y - offset
        for dx, dy in volley.directions:
            canvas.blit(picture, (x + dx * radius, y + dy * radius))
