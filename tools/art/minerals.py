"""The minerals, as stars that crack and as icons."""

from mining_star.ui.sheets import MINERAL_NAMES

from . import sector_minerals
from .canvas import Canvas, grid, sheet, strip
from .facets import diamond
from .shapes import Point, grown, overlap, shifted, union

COAL = grid("""
    ........mmmaa.......
    ......mmattttaa.....
    .....mwatttttoot....
    .....attttttooct....
    ....aoaatttoocct....
    ....aoooaaooccct....
    ..mmaoooooccccckaa..
    .mwatkoooocccckmatt.
    .atttakooocccckatttt
    mttttttkocccckaottot
    aaatttocckcckaoooocs
    aooaaoccckkkkoooccct
    aoooocccckmaakoocct.
    aooooccckmtttokccct.
    .aoocccckaooocckctt.
    ..ttcccckoooccckt...
    ....tttttoocccct....
    .........tttttt.....
""")
SMALL_COAL = grid("""
    .....mmaa...
    ...mmtttot..
    ...attttoct.
    ..aoaatocct.
    .maooooccka.
    mwtkoocckmtt
    atttkcckaoot
    aaaockkkooct
    aooccmtokcct
    .aoccaocctt.
    ..ttttttt...
""")
GOLD = grid("""
    .........wC.........
    ........wCGG........
    ........wCGA........
    .......wCCGGA.......
    .......CCCGGA.......
    ......wCCCGGAA......
    .wwwwwCCwwCGGCCCCCG.
    wCCCCCCwwCGGGGGGGGGA
    GGGGGGCwCGGGGGAAAAAA
    .AGGGGGCGGGGGGAAAAr.
    ..AAGGGGGGGGGAAAAr..
    ....AGCGGGGGGGAr....
    ....GCCGGGGGGGGA....
    ....CCCGGAAAGGGA....
    ...CCCGGAAAAAGGGA...
    ...CCGGAArrAAAGGA...
    ..CCGGAAr..rAAAGGA..
    ..CGAAr......rAAGA..
    ..AArr........rrAr..
""")
SMALL_GOLD = grid("""
    .....wC.....
    .....CG.....
    ....wCGG....
    ....CCGG....
    wwwwCwCGCCCG
    GCCCwCGGGGGA
    .GGGCGGGGAA.
    ..GCGGGGGA..
    ..CCGGGGGA..
    ..CGGAAAGA..
    .CGAr..rAGA.
    .Ar......rA.
""")
EMERALD = grid("""
    .....wl........
    ....wIlg.......
    ...wIIlgg......
    ..IIIIllgg.....
    ..lIIIllgp.....
    ..llgggppg...Il
    ..llggIppg..wIg
    ..llgIlppg.IIlg
    ..llIlgppgkllgg
    ..lIlggppkIlgpg
    ..llgggppklggpg
    ..llggIpkllgpg.
    I.klgIgpklggpg.
    IIlkgggkllgpg..
    lIlgkggklggpg..
    llgpkggklgpg...
    .lggpkgkggpg...
    .llgpkgkgpg....
    ..lgpkpkgpg....
    ...ggggggg.....
""")
SMALL_EMERALD = grid("""
    ..wl.....
    .wIlg....
    IIIlgg...
    llggpg...
    llgIpg..I
    llIgpg.Il
    lIggpkIlg
    llggpklgg
    llggklgpg
    llggklgp.
    .lggkgp..
    ..gggg...
""")
# The lines that each stage of mining adds, measured from the middle of the star.
CRACKS = (
    ((1.5, -9, -0.5, -4.5, 1.5, -2.5, 0.5, 0.5),),
    ((0.5, 0.5, -2.5, 2.5, -2.5, 4.5), (0.5, 0.5, 3.5, 1.5, 5.5, 0.5)),
    ((-2.5, 4.5, -0.5, 9), (5.5, 0.5, 10, 2.5), (-0.5, -1.5, -4.5, -0.5, -9, -3.5)),
)
# Where the cracks meet, in a star whose bulk is not in the middle of its frame.
CRACK_MIDDLES = {"moonstone": (-5, 3)}


def _cut_diamond(size: int) -> Canvas:
    canvas = Canvas(size, size)
    diamond(canvas, canvas.centre(scale=size / 20))
    return canvas.recoloured("k", ".")


def _scrap(size: int) -> Canvas:
    """A cog with a piece missing."""
    canvas = Canvas(size, size)
    pen = canvas.centre(turn=10, scale=size / 20)
    cog = pen.radial(*[9.8, 9.8, 9.8, 7.3, 7.3] * 7)
    canvas.solid(
        overlap(cog, -pen.disc(0, 0, 2.8), -pen.polygon(5, -1, 12, -8, 12, 1)),
        "dVLw",
        depth=2,
        outline="",
    )
    return canvas


def _outlined(size: int, **bare: Canvas) -> dict[str, Canvas]:
    return {name: mineral.framed(size, size).outlined() for name, mineral in bare.items()}


def small_minerals() -> dict[str, Canvas]:
    diamond = _cut_diamond(12)
    return _outlined(
        12,
        coal=SMALL_COAL,
        gold=SMALL_GOLD,
        diamond=diamond,
        emerald=SMALL_EMERALD,
        scrap=_scrap(12),
        frost=sector_minerals.SMALL_FROST,
        relic=sector_minerals.SMALL_RELIC,
        sunstone=sector_minerals.SMALL_SUNSTONE,
        moonstone=sector_minerals.SMALL_MOONSTONE,
        amber=sector_minerals.SMALL_AMBER,
        pearl=sector_minerals.pearl(12),
    )


def _cracked(star: Canvas, stage: int, colours: str, middle: Point) -> Canvas:
    colour, lip = tuple(colours)
    frame = star.copy()
    pen = frame.centre().at(*middle)
    body = ~grown(~frame.painted)
    for paths in CRACKS[:stage]:
        crack = body & (union(*(pen.stroke(0.55, *path) for path in paths)) < 0)
        frame.fill(shifted(crack, 1, 0) & body & ~frame.where("k" + colour), lip)
        frame.fill(crack, colour)
    return frame


def stars() -> Canvas:
    whole = _outlined(
        20,
        coal=COAL,
        gold=GOLD,
        diamond=_cut_diamond(20),
        emerald=EMERALD,
        scrap=_scrap(20),
        frost=sector_minerals.FROST,
        relic=sector_minerals.RELIC,
        sunstone=sector_minerals.SUNSTONE,
        moonstone=sector_minerals.MOONSTONE,
        amber=sector_minerals.AMBER,
        pearl=sector_minerals.pearl(20),
    )
    crack_colours = {
        "coal": "wk",
        "gold": "uC",
        "diamond": "Nw",
        "emerald": "wp",
        "scrap": "kw",
        "frost": "kw",
        "relic": "kC",
        "sunstone": "uC",
        "moonstone": "dw",
        "amber": "wu",
        "pearl": "kw",
    }
    return sheet(
        [
            _cracked(whole[name], stage, crack_colours[name], CRACK_MIDDLES.get(name, (0, 0)))
            for stage in range(len(CRACKS) + 1)
        ]
        for name in MINERAL_NAMES
    )


def icons() -> Canvas:
    return strip(small_minerals()[name] for name in MINERAL_NAMES)
