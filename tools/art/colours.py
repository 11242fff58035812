"""One letter for each palette colour, so that pictures and colour ramps can be typed as text."""

from mining_star.ui import palette

CLEAR = "."
INK = "k"

LETTERS = {
    "k": palette.INK,
    "v": palette.VOID,
    "n": palette.NIGHT,
    "d": palette.DUSK,
    "e": palette.DEEP,
    "s": palette.SLATE,
    "t": palette.STEEL,
    "a": palette.ASH,
    "m": palette.MIST,
    "w": palette.WHITE,
    "c": palette.COAL,
    "o": palette.STONE,
    "u": palette.UMBER,
    "b": palette.BROWN,
    "T": palette.TAN,
    "A": palette.AMBER,
    "G": palette.GOLD,
    "C": palette.CREAM,
    "r": palette.RUST,
    "R": palette.CORAL,
    "p": palette.PINE,
    "g": palette.GREEN,
    "l": palette.LIME,
    "N": palette.NAVY,
    "B": palette.BLUE,
    "S": palette.SKY,
    "I": palette.ICE,
    "V": palette.VIOLET,
    "L": palette.LILAC,
    "M": palette.MAROON,
    "E": palette.EMBER,
    "O": palette.OLIVE,
    "P": palette.PLUM,
    "W": palette.WAX,
    "K": palette.KELP,
    "1": palette.DANGER_DARK,
    "2": palette.DANGER_DEEP,
    "3": palette.DANGER,
    "4": palette.DANGER_LIGHT,
}

# Each colour in the first string becomes the one below it when a shadow falls on it.
LIT = "vndestamwcoubTAGCrRpglNBSIVL234"
DIM = "kvnndstamvccubbAGurepgdNBSdV123"

# Materials, each as deep shade, shade, base colour and highlight.
SILVER = "tamw"
METAL = "dsta"
ORANGE = "rrRC"
BRASS = "bAGC"
WOOD = "uubT"
GLASS = "NBSI"
PURPLE = "dVVL"
