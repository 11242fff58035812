"""Pictures that stand for the game, put together from its own art."""

from PIL import Image

from mining_star.ui import sheets
from release import ROOT

Size = tuple[int, int]
Piece = tuple[Image.Image, int, int]  # and its top left corner, in art pixels


def art(sheet: sheets.Sheet, column: int = 0, row: int = 0) -> Image.Image:
    with Image.open(ROOT / f"assets/images/{sheet.file}.png") as file:
        width, height = file.width // sheet.across, file.height // sheet.down
        left, top = column * width, row * height
        return file.convert("RGBA").crop((left, top, left + width, top + height))


def poster(size: Size, zoom: int, pieces: list[Piece]) -> Image.Image:
    """The pieces on the game's sky, which is mirrored where it is too small."""
    width, height = size[0] // zoom, size[1] // zoom
    sky = art(sheets.BACKDROP)
    picture = Image.new("RGBA", (width, height))
    for left in range(0, width, sky.width):
        picture.paste(sky, (left, 0))
        picture.paste(sky.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (left, sky.height))
        sky = sky.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    for piece, x, y in pieces:
        picture.paste(piece, (x, y), piece)
    return picture.convert("RGB").resize(size, Image.Resampling.NEAREST)


def star(mineral: str) -> Image.Image:
    return art(sheets.STARS, row=sheets.MINERAL_NAMES.index(mineral))


def twinkles(*places: tuple[int, int]) -> list[Piece]:
    frames = (art(sheets.FAR_STARS, n % 4, n % 3) for n in range(len(places)))
    return [(frame, x, y) for frame, (x, y) in zip(frames, places, strict=True)]


def fan(x: int, y: int) -> list[Piece]:
    """A turret, with two volleys on their way down and to the left."""
    base, shot = art(sheets.TURRET_BASE, 3), art(sheets.BULLET)
    gun = art(sheets.TURRET_GUN, row=24)
    parts = [(base, x, y), (gun, x, y)]
    for far in (30, 52):
        ways = ((-0.94, 0.34), (-0.71, 0.71), (-0.34, 0.94))
        parts += [(shot, x + round(far * dx), y + round(far * dy)) for dx, dy in ways]
    return [(piece, x - piece.width // 2, y - piece.height // 2) for piece, x, y in parts]


def installer_side() -> Image.Image:
    """Beside the first and last pages of the Windows installer."""
    pieces = twinkles((14, 12), (60, 30), (96, 8), (150, 84), (10, 96), (120, 112), (48, 110))
    pieces += [(art(sheets.EARTH_FAR), 16, 24), *fan(134, 30), (star("gold"), 76, 66)]
    return poster((164, 314), 1, [*pieces, (art(sheets.TITLE_HERO), -3, 124)])


def cover() -> Image.Image:
    """itch.io's cover."""
    pieces = twinkles((10, 8), (286, 14), (22, 84), (130, 84), (12, 170), (110, 228), (296, 60))
    pieces += [(art(sheets.TITLE_HERO), 145, 60), (art(sheets.LOGO), 44, 8)]
    pieces += [*fan(110, 112), (star("gold"), 48, 152), (star("diamond"), 92, 192)]
    return poster((630, 500), 2, [*pieces, (art(sheets.EARTH_FAR), 24, 96)])


def banner() -> Image.Image:
    """Across the top of the itch.io page."""
    pieces = twinkles((12, 10), (70, 84), (110, 6), (300, 90), (384, 12), (460, 96), (30, 104))
    pieces += [(art(sheets.EARTH_FAR), 24, 22), (star("diamond"), 72, 50)]
    pieces += [(art(sheets.LOGO), 130, 28), *fan(448, 28), (star("gold"), 390, 66)]
    return poster((960, 240), 2, pieces)
