"""Looking for a frame of a picture file on the canvas, without the game's own cutting."""

from functools import cache

import numpy as np
import pygame
from PIL import Image

from mining_star.storage.resources import ASSETS


@cache
def _sheet(file):
    with Image.open(ASSETS / "images" / f"{file}.png") as image:
        return np.array(image.convert("RGBA"))


@cache
def cut(file, across, down=1, column=0, row=0):
    """A frame as RGBA rows, at the size at which it is drawn."""
    frame = np.hsplit(np.vsplit(_sheet(file), down)[row], across)[column]
    return frame.repeat(4, axis=0).repeat(4, axis=1)


def look(driver, blend=1.0):
    """The scene in front as RGB rows, with no fade or toast over it."""
    driver.app.flow.scene.draw(blend)
    canvas = driver.game.window.canvas
    pixels = np.frombuffer(pygame.image.tobytes(canvas, "RGB"), np.uint8)
    return pixels.reshape(canvas.get_height(), canvas.get_width(), 3)


def share(screen, frame, x, y):
    """How much of the frame shows, with its centre here."""
    height, width = frame.shape[:2]
    left, top = round(x) - width // 2, round(y) - height // 2
    area = pygame.Rect(left, top, width, height).clip(0, 0, screen.shape[1], screen.shape[0])
    seen, part = _within(screen, area), _within(frame, area.move(-left, -top))
    same = _same_colour(seen, part) & (part[..., 3] > 0)
    return np.count_nonzero(same) / np.count_nonzero(frame[..., 3])


def shows(screen, frame, x, y):
    return share(screen, frame, x, y) == 1


def which(screen, file, across, down, x, y, least=0.5):
    """The column and row of the one frame that best fits the place."""
    frames = [(column, row) for row in range(down) for column in range(across)]
    shares = {at: share(screen, cut(file, across, down, *at), x, y) for at in frames}
    best = max(shares, key=shares.get)
    return best if shares[best] > least else None


def count(screen, colour, box):
    return np.count_nonzero(_same_colour(_within(screen, box), np.array(colour)))


def _within(pixels, box):
    return pixels[box.top : box.bottom, box.left : box.right]


def _same_colour(one, other):
    red, green, blue = (one[..., channel] == other[..., channel] for channel in range(3))
    return red & green & blue


def words(driver):
    """Every text that the scene in front writes, with its box."""
    paint, written = driver.game.paint, {}
    really_write = paint.write

    def write(text, box, *how, **named):
        written[text] = box
        return really_write(text, box, *how, **named)

    paint.write = write
    try:
        look(driver)
    finally:
        del paint.write
    return written
