"""Every colour in the game. The art in ``assets/images`` uses these and no others."""

Colour = tuple[int, int, int]

# Space, and the greys of suits, metal and panels.
INK = (11, 11, 26)
VOID = (16, 19, 43)
NIGHT = (23, 29, 61)
DUSK = (33, 43, 82)
DEEP = (22, 52, 74)
SLATE = (54, 68, 110)
STEEL = (90, 106, 148)
ASH = (150, 165, 197)
MIST = (198, 208, 228)
WHITE = (246, 248, 255)

COAL = (43, 43, 56)
STONE = (92, 88, 100)
UMBER = (74, 47, 42)
BROWN = (125, 80, 56)
TAN = (181, 129, 79)

AMBER = (217, 138, 31)
GOLD = (255, 201, 51)
CREAM = (255, 241, 168)
RUST = (184, 64, 42)
CORAL = (247, 128, 74)

PINE = (15, 92, 72)
GREEN = (31, 168, 98)
LIME = (127, 232, 138)

NAVY = (31, 74, 168)
BLUE = (47, 139, 224)
SKY = (111, 214, 255)
ICE = (201, 246, 255)

VIOLET = (91, 71, 168)
LILAC = (157, 138, 232)

# The skies of Voyage: no brighter than the nebula, so that play stands out from them.
MAROON = (42, 23, 21)
EMBER = (102, 34, 26)
OLIVE = (52, 47, 28)
PLUM = (48, 31, 88)
WAX = (78, 50, 12)
KELP = (10, 50, 44)

# Only what hurts the astronaut, what fires it and what warns of it wears these.
DANGER_DARK = (69, 8, 47)
DANGER_DEEP = (163, 18, 95)
DANGER = (255, 46, 147)
DANGER_LIGHT = (255, 176, 217)
