"""The globe that stands for the list of languages."""

from .canvas import Canvas, grid

GLOBE = grid("""
    ..IIIII..
    .IBIBIBS.
    IBIBBBSBS
    IIIIISSSS
    IBIBBBSNS
    IIISSSSSS
    IBSBBNSNS
    .SBSNSNS.
    ..SSSSS..
""")


def globe() -> Canvas:
    return GLOBE.outlined()
