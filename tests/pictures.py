"""Looking for a frame of a picture file on the canvas, without the game's own cutting."""

from functools import cache

import numpy as np
import pygame
from PIL import Image

from mining_star.storage.resources import ASSETS


@cache
def cut(file, across, down=1, column=0, row=0):
    """A frame as RGBA rows, at the size at which it is drawn."""
    with Image.open(ASSETS / "images" / f"{file}.png") as image:
        pixels = np.array(image.convert("RGBA"))
    frame = np.hsplit(np.vsplit(pixels, down)[row], across)[column]
    return frame.repeat(4, axis=0).repeat(4, axis=1)


def look(driver, blend=1.0):
    """The scene in front as RGB rows, with no fade or toast over it."""
    driver.app.flow.scene.draw(blend)
    return pygame.surfarray.array3d(driver.game.window.canvas).swapaxes(0, 1)


def share(screen, frame, x, y):
    """How much of the frame shows, with its centre here."""
    height, width = frame.shape[:2]
    left, top = round(x) - width // 2, round(y) - height // 2
    padded = np.pad(screen, ((height, height), (width, width), (0, 0)))
    seen = padded[top + height : top + 2 * height, left + width : left + 2 * width]
    return (seen == frame[..., :3]).all(axis=2)[frame[..., 3] > 0].mean()


def shows(screen, frame, x, y):
    return share(screen, frame, x, y) == 1


def which(screen, file, across, down, x, y, least=0.5):
    """The column and row of the one frame that best fits the place."""
    frames = [(column, row) for row in range(down) for column in range(across)]
    shares = {at: share(screen, cut(file, across, down, *at), x, y) for at in frames}
    best = max(shares, key=shares.get)
    return best if shares[best] > least else None


def count(screen, colour, box):
    area = screen[box.top : box.bottom, box.left : box.right]
    return (area == colour).all(axis=2).sum()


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
