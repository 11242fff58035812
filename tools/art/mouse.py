"""The pointer, and the small mice that prompts show in place of key caps."""

from .canvas import Canvas, grid, grids, strip

ARROW = grid("""
    w......
    ww.....
    wIw....
    wISw...
    wISSw..
    wISBBw.
    wIBwwww
    wBw....
    ww.....
""")

# Moved, and with its left, right or middle button pressed.
CAPS = grids("""
    ....www....  ...GGkww...  ...wwkGG...  ...wkGkw...
    ...wwkww...  ..GCGkwww..  ..wwwkGCG..  ..wwkCkww..
    ...wwkww...  ..GGGkwww..  ..wwwkGGG..  ..wwkGkww..
    .G.kkkkk.G.  ..GGAkwwm..  ..wwmkGGA..  ..wwkAkwm..
    GG.wwwwm.GG  ..kkkkkkk..  ..kkkkkkk..  ..kkkkkkk..
    .G.wwwwm.G.  ..wwwwwwm..  ..wwwwwwm..  ..wwwwwwm..
    ...wwwwm...  ..wwwwwwm..  ..wwwwwwm..  ..wwwwwwm..
    ...mwwma...  ..mwwwwma..  ..mwwwwma..  ..mwwwwma..
    ....aaa....  ...aaaaa...  ...aaaaa...  ...aaaaa...
""")


def cursor() -> Canvas:
    return ARROW.outlined()


def caps() -> Canvas:
    return strip(cap.outlined() for cap in CAPS)
